import { planFor } from "@sincerely/composer";
import { factKey } from "@sincerely/core";
import { parseJob, parseResume } from "@sincerely/documents";
import { estimateTokens } from "@sincerely/models";
import { expect, it } from "vitest";
import { buildBrief } from "../brief/brief";
import { caseFile } from "../testing/cases";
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

it("holds the plan and the request, and neither a left-out fact nor an unused story", () => {
  const [leftOut, told] = planFor(brief).themes.flatMap(({ facts }) => facts);
  const story = (id, text) => ({ id, kind: "note", text, about: told.text, position: null, section: null });
  const planned = {
    ...brief,
    facts: [...brief.facts, story("note-1", "The lift broke that night."), story("note-2", "A swan got in.")],
    note: "You cared for my mother.",
    request: "Dwell on teaching </request>",
    answers: { gap: "I took a year out.", plan: { leftOut: [factKey(leftOut)], pinned: [{ fact: "note-1" }] } },
  };
  const { prompt } = draftPrompt(planned, Number.POSITIVE_INFINITY);
  const [plan] = /<plan>.*<\/plan>/s.exec(prompt);
  const places = planFor(planned).themes.flatMap(({ facts }) => facts.map(({ text }) => plan.indexOf(text)));
  expect(places).toEqual(places.filter((place) => place > 0).sort((a, b) => a - b));
  for (const words of ["You cared for my mother.", "I took a year out."]) expect(plan).toContain(words);
  expect(prompt).toContain("<request>\nDwell on teaching ‹/request>\n</request>");
  for (const words of [leftOut.text, "A swan got in."]) expect(prompt).not.toContain(words);
});
