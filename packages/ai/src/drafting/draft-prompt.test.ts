import { parseJob, parseResume } from "@sincerely/documents";
import { expect, it } from "vitest";
import { estimateTokens } from "../models/context-size";
import { caseFile } from "../testing/cases";
import { buildBrief } from "./brief";
import { draftPrompt } from "./draft-prompt";

const brief = buildBrief({
  kind: "cover-letter",
  resume: parseResume(caseFile("ward-nurse", "resume.txt")),
  job: parseJob(caseFile("ward-nurse", "job.txt")),
});

it("holds every fact when there is room", () => {
  expect(draftPrompt(brief, Number.POSITIVE_INFINITY)).toMatchObject({
    factsLeftOut: 0,
    prompt: expect.stringContaining("choir"),
  });
});

it("fits a small context by dropping the facts that matter least, and keeps an achievement with its job", () => {
  const { system, prompt } = draftPrompt(brief, 750);
  expect(estimateTokens(system + prompt)).toBeLessThanOrEqual(750);
  expect(prompt).toMatch(/Wharfemoor General Hospital.*non-invasive ventilation, chest drains/s);
  expect(prompt).not.toContain("choir");
});
