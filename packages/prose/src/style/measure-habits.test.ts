import { GREETINGS, NO_HABITS, SIGN_OFFS, SPELLINGS } from "@sincerely/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { CASUAL_SAMPLE, FORMAL_SAMPLE } from "../testing";
import { describeHabits } from "./habit-traits";
import { measureHabits } from "./measure-habits";

test("a casual and a formal letter", () => {
  expect(measureHabits(CASUAL_SAMPLE)).toMatchObject({ contractions: 1, greeting: "hey", signOff: "cheers" });
  expect(describeHabits(measureHabits(FORMAL_SAMPLE))).toEqual(
    expect.arrayContaining(["Avoids contractions", "No dashes", "Signs off “Yours sincerely”", "British spelling"]),
  );
});

test("marks are counted for each 100 words, but not inside numbers or words", () => {
  expect(measureHabits("We sold 1,200 follow-ups in 2019–2021, and — wow — it worked; great!!")).toMatchObject({
    commas: 9.09,
    dashes: 18.18,
    semicolons: 9.09,
    exclamations: 9.09,
  });
});

test.each([
  ["I’m here and I do not mind.", 0.5],
  ["I have led teams.", 0],
  ["I have a degree, and Sam's dog stays as it is.", null],
])("%s has contractions %s", (text, share) => expect(measureHabits(text).contractions).toBe(share));

test("a name alone is a greeting, and an excerpt shows none", () => {
  expect(measureHabits("Sam,\n\nIt came. I like it.\n\nSend more.")).toMatchObject({
    greeting: "name",
    signOff: "none",
    paragraphSentences: 1.5,
  });
  expect(measureHabits("It came.")).toMatchObject({ greeting: null, signOff: null, spelling: null });
  expect(measureHabits("")).toEqual(NO_HABITS);
});

test.each(["-----Original Message-----\nWow — no!", "-- \nJo — we make smiles!", "> Wow — no!"])(
  "%j is not the writer's",
  (tail) => expect(measureHabits(`${FORMAL_SAMPLE}\n\n${tail}`)).toEqual(measureHabits(FORMAL_SAMPLE)),
);

test("every habit is a number, one of the fixed names or null, whatever the text", () => {
  const names = [null, ...GREETINGS, ...SIGN_OFFS, ...SPELLINGS];
  fc.assert(
    fc.property(fc.oneof(fc.string({ unit: "binary" }), fc.lorem()), (text) => {
      const values = Object.values(measureHabits(`Dear ${text},\n\n${text}\n\nBest,\n${text}`));
      expect(values.filter((value) => !Number.isFinite(value) && !names.includes(value))).toEqual([]);
    }),
    { seed: 1 },
  );
});
