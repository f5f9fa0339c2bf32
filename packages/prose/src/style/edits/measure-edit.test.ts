import { NO_HABITS, type Origin } from "@sincerely/core";
import { expect, test } from "vitest";
import { shownDescriptors } from "../measurement";
import { measureEdit } from "./measure-edit";

const FIRST = "I am writing to apply for the position — a role that I have long admired.";
const SECOND = "My experience in regional logistics has prepared me to contribute immediately.";
const DRAFT = `Dear Ms. Okafor,\n\n${FIRST} ${SECOND}\n\nSincerely,\nJo Reyes`;
const ADDED = "Honestly, I'd love this job!";

function replacing(old: string, words: string, origin: Origin) {
  const text = DRAFT.replace(old, words);
  const start = DRAFT.indexOf(old);
  const origins = [
    { start: 0, end: start, origin: "writer" as const },
    { start, end: start + words.length, origin },
    { start: start + words.length, end: text.length, origin: "writer" as const },
  ];
  return { draft: DRAFT, text, origins };
}

test.each([
  ["untouched", DRAFT],
  ["reordered", DRAFT.replace(`${FIRST} ${SECOND}`, `${SECOND} ${FIRST}`)],
  ["signed with another name", DRAFT.replace("Jo Reyes", "Joanna Reyes")],
])("a draft that is %s shows nothing", (_, text) => {
  const { words, habits, evidence } = measureEdit({ draft: DRAFT, text });
  expect([words, habits, shownDescriptors(evidence)]).toEqual([0, NO_HABITS, []]);
});

test("only the typed sentence is measured, with origins or without", () => {
  const edit = replacing(SECOND, ADDED, "typed");
  expect(measureEdit(edit)).toMatchObject({
    words: 5,
    habits: { sentenceWords: 5, contractions: 1, exclamations: 20, dashes: 0, greeting: null },
  });
  expect(measureEdit({ ...edit, origins: undefined })).toEqual(measureEdit(edit));
});

test("a patch is the writer's, and so is what it took out", () => {
  expect(measureEdit(replacing(" —", ",", "patch"))).toMatchObject({ words: 0, plain: [] });
});

test("dictated words count, and their punctuation does not", () => {
  expect(measureEdit(replacing(SECOND, ADDED, "dictated"))).toMatchObject({
    ownWords: 5,
    habits: { contractions: 1, exclamations: null, commas: null, sentenceWords: null },
    evidence: { formality: true, avgSentenceLen: false },
  });
});

test("pasted words count only when they are claimed", () => {
  const edit = replacing(SECOND, ADDED, "pasted");
  expect(measureEdit(edit)).toMatchObject({ ownWords: 0, pastedWords: 5 });
  expect(measureEdit({ ...edit, own: ["pasted"] })).toMatchObject({ ownWords: 5, pastedWords: 0 });
});

test("taking out the only dash, or changing the sign-off, is plain to see", () => {
  const text = DRAFT.replace(`${FIRST} `, "").replace("Sincerely", "Best");
  expect(measureEdit({ draft: DRAFT, text })).toMatchObject({
    habits: { dashes: 0, signOff: "best" },
    plain: expect.arrayContaining(["dashes", "signOff"]),
  });
});

test("a text too different to align is still compared by sentences", () => {
  const text = `${FIRST} ${"We had fun there. ".repeat(2000)}`;
  expect(measureEdit({ draft: DRAFT, text })).toMatchObject({ ownWords: 8000, habits: { dashes: 0 } });
});
