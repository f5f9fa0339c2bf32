import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { type CheckContext, checkDraft } from "@sincerely/checks";
import { listFacts } from "@sincerely/core";
import { parseJob, parseResume } from "@sincerely/documents";
import { countWords } from "@sincerely/prose";

type Measurement = { measure: string; value: string; target: string; met: boolean };
type Case = { name: string; context: CheckContext; claims: { text: string; supported: boolean }[] };

// The day that the cases' lengths of service were labelled for.
const TODAY = "2026-12-25";
const TIMED_RUNS = 15;

export async function run(sharedDir: string): Promise<Measurement[]> {
  const given = readCases(join(sharedDir, "cases"));
  const developed = [...casesAt("../cases"), ...casesAt("../../packages/checks/cases/development")].filter(
    ({ name }) => !given.some((known) => known.name === name),
  );
  const heldOut = casesAt("../../packages/checks/cases/held-out");
  return [
    ...rates("given cases", given, 90, 5),
    ...rates("other trades", developed, 80, 10),
    ...rates("held-out trades", heldOut, 80, 10),
    ...timings(given),
  ];
}

const casesAt = (path: string): Case[] => readCases(fileURLToPath(new URL(path, import.meta.url)));

function readCases(folder: string): Case[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => {
      const read = (file: string) => readFileSync(join(folder, name, file), "utf8");
      const resume = parseResume(read("resume.txt"));
      const context = { facts: listFacts(resume), job: parseJob(read("job.txt")), author: resume, today: TODAY };
      return {
        name,
        context,
        claims: read("claims.jsonl")
          .trim()
          .split("\n")
          .map((line) => JSON.parse(line)),
      };
    });
}

function rates(label: string, cases: Case[], leastCaught: number, mostFlagged: number): Measurement[] {
  const flagged = (supported: boolean) => {
    const verdicts = cases.flatMap(({ claims, context }) =>
      claims
        .filter((claim) => claim.supported === supported)
        .map(({ text }) => checkDraft(text, context).problems.some(({ category }) => category === "fact")),
    );
    const count = verdicts.filter(Boolean).length;
    const percent = (100 * count) / verdicts.length;
    return { percent, value: `${percent.toFixed(1)}% (${count} of ${verdicts.length})` };
  };
  const [caught, alarms] = [flagged(false), flagged(true)];
  return [
    {
      measure: `Unsupported sentences caught, ${label}`,
      value: caught.value,
      target: `at least ${leastCaught}%`,
      met: caught.percent >= leastCaught,
    },
    {
      measure: `Supported sentences flagged, ${label}`,
      value: alarms.value,
      target: `at most ${mostFlagged}%`,
      met: alarms.percent <= mostFlagged,
    },
  ];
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
