import { readdirSync, readFileSync } from "node:fs";
import { type Brief, listFacts, NEUTRAL_STYLE, type WritingStyleSummary } from "@sincerely/core";
import { parseJob, parseResume } from "@sincerely/documents";
import { TRADES } from "./trades";

export function briefFor({ resume, post }: { resume: string; post: string }, changes: Partial<Brief> = {}): Brief {
  const parsed = parseResume(resume);
  return {
    kind: "cover-letter",
    job: parseJob(post),
    author: { name: parsed.name },
    facts: listFacts(parsed),
    question: null,
    note: null,
    contact: { who: null, when: null },
    limit: null,
    today: "2026-12-25",
    variant: 0,
    neverUse: [],
    ...changes,
  };
}

export const styled = (brief: Brief, style: Partial<WritingStyleSummary>): Brief => ({
  ...brief,
  style: { ...NEUTRAL_STYLE, ...style },
});

const folder = new URL("../../../../tests/cases/", import.meta.url);

export const CASES = readdirSync(folder, { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => {
    const read = (file: string) => readFileSync(new URL(`${name}/${file}`, folder), "utf8");
    const expected = JSON.parse(read("expected.json"));
    const brief = briefFor({ resume: read("resume.txt"), post: read("job.txt") });
    return { name, brief, expected, forbidden: [...expected.neverClaim, ...expected.neverMention] as string[] };
  });

export const APPLICATIONS = [
  ...CASES,
  ...Object.entries(TRADES).map(([name, trade]) => ({ name, brief: briefFor(trade), forbidden: trade.neverClaim })),
];
