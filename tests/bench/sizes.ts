// Whether time grows in line with the input.

import { checkText, writeDraft } from "@sincerely/ai/drafting";
import { composer } from "@sincerely/composer";
import { parseJob, parseResume } from "@sincerely/documents";
import { quantile } from "./quantile";
import { type Case, readCases } from "./serving/seeker";

const [TIMES, MAX_RATIO, RUNS] = [10, 12, 7];

const draft = ({ resume, post }: Case) =>
  writeDraft(
    composer,
    { kind: "cover-letter", resume: parseResume(resume), job: parseJob(post) },
    { proofread: false },
  );

async function medianMs(work: () => unknown): Promise<number> {
  const times: number[] = [];
  for (let run = 0; run < RUNS; run++) {
    const started = performance.now();
    await work();
    times.push(performance.now() - started);
  }
  return quantile(times, 0.5);
}

export async function run(sharedDir: string) {
  const cases = readCases(sharedDir);
  const letters = await Promise.all(cases.map(async (one) => ({ ...one, letter: (await draft(one)).text })));
  const usual = Array.from({ length: TIMES }, (_, index) => letters[index % letters.length]).flatMap(
    (one) => one ?? [],
  );
  // The cases in turn, joined into one. All three inputs grow at once.
  const joined = (part: "resume" | "post" | "letter") => usual.map((one) => one[part]).join("\n\n");
  const large = { resume: joined("resume"), post: joined("post"), letter: joined("letter") };
  const check = (letter: string, { resume, post }: Case) =>
    checkText(letter, { resume: parseResume(resume), job: parseJob(post) });

  const works: Record<string, (input: typeof large) => unknown> = {
    "Reading a post": ({ post }) => parseJob(post),
    "Reading a resume": ({ resume }) => parseResume(resume),
    "Writing a letter from both": draft,
    "Checking a draft against both": (input) => check(input.letter, input),
  };
  const rows = [];
  for (const [name, work] of Object.entries(works)) {
    const largeMs = await medianMs(() => work(large));
    const usualMs =
      (await medianMs(async () => {
        for (const one of usual) await work(one);
      })) / TIMES;
    const ratio = largeMs / usualMs;
    rows.push({
      measure: `${name} at ${TIMES} times the size (${usualMs.toFixed(1)} and ${largeMs.toFixed(0)} ms)`,
      value: `${ratio.toFixed(1)}×`,
      target: `at most ${MAX_RATIO}×`,
      met: ratio <= MAX_RATIO,
    });
  }
  return rows;
}
