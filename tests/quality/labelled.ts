import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { CheckContext } from "@sincerely/checks";
import { listFacts } from "@sincerely/core";
import { parseJob, parseResume } from "@sincerely/documents";

// The day that lengths of service were labelled for.
export const TODAY = "2026-12-25";

const inRepository = (path: string) => join(import.meta.dirname, "../..", path);

export const LABELLED = {
  cases: inRepository("tests/cases"),
  development: inRepository("packages/checks/cases/development"),
  heldOut: inRepository("packages/checks/cases/held-out"),
  letters: inRepository("tests/labelled/letters"),
  layouts: inRepository("tests/labelled/layouts"),
  chat: inRepository("tests/labelled/chat"),
  questions: inRepository("tests/labelled/questions.json"),
};

export const readJsonLines = <Row>(text: string): Row[] =>
  text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

export type Application = ReturnType<typeof readApplications>[number];

/** Each folder inside this one, with its resume and its post as the product reads them. */
export function readApplications(folder: string) {
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => {
      const read = (file: string) => readFileSync(join(folder, name, file), "utf8");
      const [resume, job] = [parseResume(read("resume.txt")), parseJob(read("job.txt"))];
      const facts = listFacts(resume);
      const context: CheckContext = { facts, job, author: resume, today: TODAY };
      return { name, read, resume, job, facts, context };
    });
}

export type Claim = { text: string; supported: boolean; kind: string };
export type Case = Application & { claims: Claim[] };

/** Applications whose labels are single claims. */
export const readCases = (folder: string): Case[] =>
  readApplications(folder).map((one) => ({ ...one, claims: readJsonLines<Claim>(one.read("claims.jsonl")) }));
