import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { respond } from "@sincerely/ai";
import { writeDraft } from "@sincerely/ai/drafting";
import { composer } from "@sincerely/composer";
import { DRAFT_KINDS, KIND_TRAITS, NEUTRAL_STYLE, type StyleOverrides, SUBJECT_LIMIT } from "@sincerely/core";
import { createTestDatabase, createTestUser } from "@sincerely/db/testing";
import { parseJob, parseResume } from "@sincerely/documents";
import { ngramEmbedder } from "@sincerely/evidence";
import { countWords, fitsLimit, splitSentences } from "@sincerely/prose";
import { importResume } from "@sincerely/workspace";

type Row = { measure: string; value: string; target: string; met: boolean };
type DraftRequest = Parameters<typeof writeDraft>[1];
type Case = { resumeText: string; post: string; request: DraftRequest };
type Count = (text: string) => number;

const matches =
  (pattern: RegExp): Count =>
  (text) =>
    text.match(pattern)?.length ?? 0;
const bodyOf = (text: string) => text.split("\n\n").slice(1, -1).join("\n");

/** Each descriptor's low end, its high end, and a plain count that must rise from the one to the other. */
const ENDS: readonly (readonly [StyleOverrides, StyleOverrides, Count])[] = [
  [{ formality: 1 }, { formality: 0 }, matches(/\w'(?:m|d|ve|re)\b|\b(?:Hi|thanks|Cheers)\b/g)],
  [{ warmth: 0 }, { warmth: 1 }, matches(/\b(?:thank|glad|love|delighted|appreciate|grateful|pleasure)/gi)],
  [{ hedging: 0 }, { hedging: 1 }, matches(/\b(?:might|may|perhaps|possibly|think)\b/gi)],
  [
    { avgSentenceLen: "short" },
    { avgSentenceLen: "long" },
    (text) => countWords(bodyOf(text)) / splitSentences(bodyOf(text)).length,
  ],
  [{ usesMetrics: false }, { usesMetrics: true }, matches(/\d+/g)],
  [{ structurePref: "paragraph" }, { structurePref: "bullet" }, matches(/^- /gm)],
];
const JARGON_ENDS: readonly [StyleOverrides, StyleOverrides] = [{ jargonLevel: "low" }, { jargonLevel: "high" }];
const EXTREMES: readonly StyleOverrides[] = [
  {},
  ...JARGON_ENDS,
  ...ENDS.map(([low]) => low),
  ...ENDS.map(([, high]) => high),
];

const ANSWERS = {
  why: "because I admire their work",
  who: "Sam Ito",
  when: "Tuesday",
  discussed: "their plans for the team",
};
const QUESTIONS = [
  "Why are you a good fit?",
  "How many years of experience do you have?",
  "Why do you want to work here?",
];
const TIMED_ROUNDS = 4;
const SLOWEST_MS = 150;
const POSTS = 10;
const FEWEST_OPENINGS = 5;

const allOf = (measure: string, results: readonly boolean[]): Row => ({
  measure,
  value: `${results.filter(Boolean).length} of ${results.length}`,
  target: "all",
  met: results.length > 0 && results.every(Boolean),
});

const styled = (request: DraftRequest, overrides: StyleOverrides): DraftRequest => ({
  ...request,
  style: { descriptors: { ...NEUTRAL_STYLE, ...overrides }, overrides, confidence: 1 },
});
// No row here is about grammar, and proofreading some thousands of drafts takes a quarter of an hour.
const draftFor = (request: DraftRequest) => writeDraft(composer, request, { proofread: false });
const write = async (request: DraftRequest) => (await draftFor(request)).text;

function movesEachWay({ request }: Case): Promise<boolean>[] {
  const skills = (request.resume?.skills ?? []).map((skill) => skill.toLowerCase().replace(/ ?\(.*/, ""));
  const namedSkills: Count = (text) => skills.filter((skill) => text.toLowerCase().includes(skill)).length;
  return [...ENDS, [...JARGON_ENDS, namedSkills] as const].map(
    async ([low, high, count]) => count(await write(styled(request, high))) > count(await write(styled(request, low))),
  );
}

async function isSound(request: DraftRequest): Promise<boolean> {
  const { text, subject, problems } = await draftFor(request);
  const isFaultless = problems.every(({ category }) => category !== "fact" && category !== "form");
  return isFaultless && fitsLimit(text, KIND_TRAITS[request.kind].limit) && fitsLimit(subject ?? "", SUBJECT_LIMIT);
}

const everyDraft = ({ request }: Case): DraftRequest[] =>
  DRAFT_KINDS.flatMap((kind): DraftRequest[] =>
    kind === "answer"
      ? QUESTIONS.map((question, index) => ({
          ...request,
          kind,
          question,
          answers: index === QUESTIONS.length - 1 ? ANSWERS : {},
        }))
      : [{}, ANSWERS].map((answers) => ({ ...request, kind, answers })),
  ).flatMap((draft) => EXTREMES.map((overrides) => styled(draft, overrides)));

/** The first five words of each letter, with the names masked, for one resume and every post. */
async function distinctOpenings(cases: readonly Case[], { resume }: DraftRequest): Promise<number> {
  const openings = cases.slice(0, POSTS).map(async ({ request }) => {
    const names = [request.job.role, request.job.company].flatMap((name) => name ?? []);
    const masked = names.reduce(
      (text, name) => text.replaceAll(name, "X"),
      bodyOf(await write({ ...request, resume })),
    );
    return masked
      .replace(/\ban X/g, "a X")
      .split(" ", 5)
      .join(" ");
  });
  return new Set(await Promise.all(openings)).size;
}

/** From a pasted post to the stored, checked draft, through the chat. The first round warms up and is not counted. */
async function timeDrafts(cases: readonly Case[]): Promise<number[]> {
  const { db, close } = await createTestDatabase();
  const times: number[] = [];
  try {
    for (let round = 0; round <= TIMED_ROUNDS; round++) {
      for (const { resumeText, post } of cases) {
        const userId = await createTestUser(db);
        await importResume(db, userId, Buffer.from(resumeText));
        const start = performance.now();
        const message = { applicationId: null, draftId: null, id: crypto.randomUUID(), text: post };
        let drafted = false;
        for await (const chunk of await respond({ db, userId, model: null, embedder: ngramEmbedder }, message)) {
          drafted ||= chunk.type === "tool-output-available" && JSON.stringify(chunk.output).includes('"draftId"');
        }
        if (!drafted) throw new Error("A post gave no draft, so there is nothing to time.");
        if (round > 0) times.push(performance.now() - start);
      }
    }
  } finally {
    await close();
  }
  return times.sort((a, b) => a - b);
}

async function readCase(folder: string): Promise<Case> {
  const resumeText = await readFile(join(folder, "resume.txt"), "utf8");
  const post = await readFile(join(folder, "job.txt"), "utf8");
  return { resumeText, post, request: { kind: "cover-letter", resume: parseResume(resumeText), job: parseJob(post) } };
}

/** The folder's cases, and those of the repository that it lacks. */
async function readCases(sharedDir: string): Promise<Case[]> {
  const folders = new Map<string, string>();
  for (const parent of [fileURLToPath(new URL("../cases", import.meta.url)), join(sharedDir, "cases")]) {
    for (const entry of await readdir(parent, { withFileTypes: true })) {
      if (entry.isDirectory()) folders.set(entry.name, join(parent, entry.name));
    }
  }
  return Promise.all([...folders.values()].map(readCase));
}

export async function run(sharedDir: string): Promise<Row[]> {
  const cases = await readCases(sharedDir);
  const times = await timeDrafts(cases);
  const p95 = times[Math.ceil(times.length * 0.95) - 1] ?? Infinity;
  const openings = Math.min(...(await Promise.all(cases.map(({ request }) => distinctOpenings(cases, request)))));
  return [
    allOf("Each descriptor at each end moves the letter that way", await Promise.all(cases.flatMap(movesEachWay))),
    allOf(
      "Every case, kind and extreme style: in its limit, no fact or form problem",
      await Promise.all(cases.flatMap(everyDraft).map(isSound)),
    ),
    {
      measure: `Post to checked draft, p95 of ${times.length} (respond, in-memory database, no HTTP)`,
      value: `${Math.round(p95)} ms`,
      target: `under ${SLOWEST_MS} ms`,
      met: p95 < SLOWEST_MS,
    },
    {
      measure: `Distinct openings in ${Math.min(POSTS, cases.length)} posts, for the resume with fewest`,
      value: `${openings}`,
      target: `${FEWEST_OPENINGS}`,
      met: openings >= FEWEST_OPENINGS,
    },
  ];
}
