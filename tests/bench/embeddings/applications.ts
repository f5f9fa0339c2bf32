import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { listFacts } from "@sincerely/core";
import { parseJob, parseResume } from "@sincerely/documents";

export const readJsonLines = <Row>(text: string): Row[] =>
  text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

/** The cases in a folder, given from the repository's root. */
export function readApplications(path = "tests/cases") {
  const folder = join(import.meta.dirname, "../../..", path);
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => {
      const read = (file: string) => readFileSync(join(folder, name, file), "utf8");
      const resume = parseResume(read("resume.txt"));
      const claims = readJsonLines<{ text: string; supported: boolean }>(read("claims.jsonl"));
      return { read, resume, claims, facts: listFacts(resume), job: parseJob(read("job.txt")) };
    });
}
