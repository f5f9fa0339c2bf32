// What do style guidance and the repair loop do for the configured model's cover letters?

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { buildBrief, checkText, chooseWriter, writeDraft } from "@sincerely/ai/drafting";
import { readModelConfig } from "@sincerely/config";
import { isUserError, NEUTRAL_STYLE, NO_HABITS, type Writer } from "@sincerely/core";
import { parseJob, parseResume } from "@sincerely/documents";
import { countWords } from "@sincerely/prose";

type Request = Parameters<typeof writeDraft>[1];
type Score = { errors: number; warnings: number; words: number; distance: number | null; ready: boolean };
/** A string is the code of the failure that left no draft. */
type Outcome = Score | string;

const SETTINGS = ["No guidance", "Guidance", "Guidance and repair"];

// Casual and brief, because a model left to itself writes formally and at length.
const FINGERPRINT: Request["style"] = {
  descriptors: { ...NEUTRAL_STYLE, formality: 0.35, hedging: 0.1, avgSentenceLen: "short" },
  habits: { ...NO_HABITS, sentenceWords: 11, contractions: 0.8 },
  overrides: {},
  confidence: 1,
};

async function score(text: string, request: Request, ready = false): Promise<Score> {
  const { problems, voice } = await checkText(text, request);
  const facts = problems.filter(({ category }) => category === "fact");
  const errors = facts.filter(({ severity }) => severity === "error").length;
  const distance = voice && 1 - voice.nearness;
  return { errors, warnings: facts.length - errors, words: countWords(text), distance, ready };
}

function codeOf(error: unknown): string {
  if (isUserError(error)) return error.code;
  throw error;
}

/** One outcome for each setting. The third repairs the second's draft, so that they differ by the repair alone. */
async function runCase(writer: Writer, request: Request): Promise<Outcome[]> {
  const unguided = await writer.write(buildBrief({ ...request, style: null })).catch(codeOf);
  const first = typeof unguided === "string" ? unguided : await score(unguided.text, request);
  const guided = await writer.write(buildBrief(request)).catch(codeOf);
  if (typeof guided === "string") return [first, guided, guided];
  const repaired = await writeDraft({ ...writer, write: async () => guided }, request);
  return [first, await score(guided.text, request), await score(repaired.text, request, repaired.ready)];
}

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
const mean = (values: number[], digits: number) =>
  values.length > 0 ? (sum(values) / values.length).toFixed(digits) : "none";
const scoresOf = (outcomes: Outcome[]) => outcomes.filter((outcome) => typeof outcome !== "string");
const reported = (measure: string, value: string) => ({ measure, value, target: "", met: true });

function describeSetting(setting: string, outcomes: Outcome[]) {
  const scores = scoresOf(outcomes);
  const each = (figure: "errors" | "warnings" | "words" | "distance") => scores.flatMap((one) => one[figure] ?? []);
  const failures = outcomes.filter((outcome) => typeof outcome === "string");
  const causes = failures.length > 0 ? ` (${[...new Set(failures)].join(", ")})` : "";
  return [
    reported(`${setting}: failed outright`, `${failures.length} of ${outcomes.length}${causes}`),
    reported("  fact errors, and warnings, in all drafts", `${sum(each("errors"))}, ${sum(each("warnings"))}`),
    reported("  mean distance from the fingerprint, 0 to 1", mean(each("distance"), 2)),
    reported("  mean words", mean(each("words"), 0)),
  ];
}

export async function run(sharedDir: string) {
  const model = readModelConfig();
  if (!model) return [reported("Skipped: no model is configured", "Set SINCERELY_MODEL")];
  const writer = await chooseWriter(model);
  const folder = join(sharedDir, "cases");
  const cases: Outcome[][] = [];
  for (const { name } of readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isDirectory())) {
    const read = (file: string) => readFileSync(join(folder, name, file), "utf8");
    const [resume, job] = [parseResume(read("resume.txt")), parseJob(read("job.txt"))];
    cases.push(await runCase(writer, { kind: "cover-letter", resume, job, style: FINGERPRINT }));
    // A case can take a slow model many minutes.
    process.stderr.write(`${name}: ${JSON.stringify(cases.at(-1))}\n`);
  }
  const outcomesOf = (setting: number) => cases.flatMap((outcomes) => outcomes[setting] ?? []);
  const repaired = scoresOf(outcomesOf(SETTINGS.length - 1));
  const ready = repaired.filter((one) => one.ready);
  const wronglyReady = ready.filter(({ errors }) => errors > 0).length;
  return [
    reported("Model", model.id),
    ...SETTINGS.flatMap((setting, index) => describeSetting(setting, outcomesOf(index))),
    reported("Called ready after repair", `${ready.length} of ${repaired.length}`),
    {
      measure: "Called ready with a fact error",
      value: `${wronglyReady} of ${repaired.length}`,
      target: "0, of at least one draft",
      met: wronglyReady === 0 && repaired.length > 0,
    },
  ];
}
