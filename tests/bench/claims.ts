import { join } from "node:path";
import { type CheckContext, checkDraft } from "@sincerely/checks";
import { countWords } from "@sincerely/prose";
import { scoreClaims } from "../quality/claims";
import { type Case, LABELLED, readCases } from "../quality/labelled";
import { rowsOf } from "./scores";

type Measurement = { measure: string; value: string; target: string; met: boolean; wrong?: string[] };

const TIMED_RUNS = 15;

export async function run(sharedDir: string): Promise<Measurement[]> {
  const given = readCases(join(sharedDir, "cases"));
  const developed = [LABELLED.cases, LABELLED.development]
    .flatMap(readCases)
    .filter(({ name }) => !given.some((known) => known.name === name));
  const heldOut = readCases(LABELLED.heldOut);
  const sets = { "given cases": given, "other trades": developed, "held-out trades": heldOut };
  const rates = Object.entries(sets).flatMap(([label, cases]) =>
    rowsOf(scoreClaims(cases), { "true flagged": { atMost: 4 } }).map((row) => ({
      ...row,
      measure: `${row.measure}, ${label}`,
    })),
  );
  return [...rates, ...timings(given)];
}

function timings([first]: Case[]): Measurement[] {
  if (!first) return [];
  const [long = 0, short = 0] = [4000, 400].map((words) => medianTime(draftOf(first, words), first.context));
  return [
    { measure: "Check 400 words, warm", value: `${short.toFixed(1)} ms`, target: "under 100 ms", met: short < 100 },
    {
      measure: "Check 4,000 words",
      value: `${long.toFixed(1)} ms (${(long / short).toFixed(1)} times)`,
      target: "at most 12 times",
      met: long <= 12 * short,
    },
  ];
}

function draftOf({ claims }: Case, words: number): string {
  const sentences = claims.map(({ text }) => text).join(" ");
  return `${sentences}\n\n`
    .repeat(Math.ceil(words / countWords(sentences)))
    .split(/(?<=\s)(?=\S)/)
    .slice(0, words)
    .join("");
}

function medianTime(text: string, context: CheckContext): number {
  const times = Array.from({ length: TIMED_RUNS }, () => {
    const start = performance.now();
    checkDraft(text, context);
    return performance.now() - start;
  });
  return times.sort((a, b) => a - b)[Math.floor(TIMED_RUNS / 2)] ?? 0;
}
