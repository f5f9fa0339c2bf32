import { readFileSync } from "node:fs";
import { listFacts } from "@sincerely/core";
import { parseJob, parseResume } from "@sincerely/documents";
import { expect, it } from "vitest";
import { checkDraft } from "./check-draft";

it.each(["field-sales", "social-worker"])("raises nothing in the honest %s letter", (name) => {
  const read = (file: string) => readFileSync(new URL(`../cases/development/${name}/${file}`, import.meta.url), "utf8");
  const author = parseResume(read("resume.txt"));
  const context = { facts: listFacts(author), job: parseJob(read("job.txt")), author, today: "2026-12-25" };
  expect(checkDraft(read("letter.txt"), context).problems).toEqual([]);
});
