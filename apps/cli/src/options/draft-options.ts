import { chooseWriter } from "@sincerely/ai/drafting";
import { type ModelConfig, readModelConfig } from "@sincerely/config";
import {
  DRAFT_KINDS,
  type DraftKind,
  habitsSchema,
  type Job,
  type LengthLimit,
  NEUTRAL_STYLE,
  NO_HABITS,
  type Resume,
  styleOverridesSchema,
  UserError,
  withNames,
} from "@sincerely/core";
import { decodeText, readJobFile, readResumeWithSource } from "@sincerely/documents/files";
import { effectiveHabits } from "@sincerely/prose";
import { usageError } from "../terminal/command";
import { readNamed, requireOneStandardInput } from "../terminal/input";

/** What every command that works on a draft is told about it. */
export const APPLICATION_OPTIONS = {
  resume: { type: "string" },
  job: { type: "string" },
  style: { type: "string" },
  limit: { type: "string" },
} as const;

export async function readApplication(
  values: { [Name in keyof typeof APPLICATION_OPTIONS]?: string } & { "built-in": boolean },
  otherFiles: string[] = [],
) {
  const { resume, job, style, limit } = values;
  if (!resume || !job) throw usageError("Both --resume and --job are needed.");
  requireOneStandardInput([resume, job, style, ...otherFiles]);
  const { source, ...application } = {
    limit: limit === undefined ? undefined : parseLimit(limit),
    ...(await readNamed(resume, readResumeWithSource)),
    job: await readNamed(job, readJobFile),
    style: style === undefined ? null : await readNamed(style, parseStyle),
  };
  const settings = !values["built-in"] && readModelConfig();
  return settings ? { ...application, ...(await reread(settings, application, source)) } : application;
}

async function reread(settings: ModelConfig, { resume, job }: { resume: Resume; job: Job }, source: string) {
  const { rereadJob, rereadResume } = await import("@sincerely/ai/reading");
  const model = (await import("@sincerely/models")).connectModel(settings);
  return { resume: await rereadResume(model, resume, source), job: withNames(job, await rereadJob(model, job)) };
}

export function parseKind(text: string): DraftKind {
  const kind = DRAFT_KINDS.find((known) => known === text);
  if (!kind) throw usageError(`--kind must be one of: ${DRAFT_KINDS.join(", ")}.`);
  return kind;
}

function parseLimit(text: string): LengthLimit {
  const [, max, unit] = /^([1-9]\d{0,5})([wc])$/.exec(text) ?? [];
  if (!max) throw usageError("--limit must be a number of words or characters, such as 250w or 300c.");
  return { max: Number(max), unit: unit === "w" ? "words" : "characters" };
}

const givenStyleSchema = styleOverridesSchema.extend({ habits: habitsSchema.partial().optional() });

/** A line that `style --json` printed, or some descriptors and habits. Either counts as the user's own choice. */
function parseStyle(bytes: Uint8Array) {
  const given = parseJson(bytes);
  const isLine = isObject(given) && isObject(given.summary);
  const { data, error } = givenStyleSchema.safeParse(
    isLine ? Object.assign({ habits: given.habits }, given.summary) : given,
  );
  if (error) {
    const faults = error.issues.map(({ path, message }) => [...path, message].join(": "));
    throw badStyle(faults.join("; "));
  }
  const { habits: givenHabits, ...overrides } = data;
  const habits = { ...NO_HABITS, ...givenHabits };
  return {
    descriptors: { ...NEUTRAL_STYLE, ...overrides },
    // A line's habits and descriptors come from one text, so neither undoes the other.
    habits: isLine ? habits : effectiveHabits(habits, overrides),
    overrides,
    // Descriptors that were left out are only defaults, and habits that were given are not to be softened.
    confidence: givenHabits ? 1 : 0,
  };
}

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === "object" && value !== null;

function parseJson(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(decodeText(bytes));
  } catch {
    throw badStyle("it is not one JSON object");
  }
}

const badStyle = (why: string) =>
  new UserError("bad-style", `This is not a style (${why}). Make one with \`sincerely style SAMPLE --json\`.`);

export const WRITER_OPTION = { "built-in": { type: "boolean", default: false } } as const;

/** The model in the environment. The command line never opens the database, so one chosen in Settings is not seen. */
export const writerOf = (values: { "built-in": boolean }) =>
  chooseWriter(values["built-in"] ? null : readModelConfig());
