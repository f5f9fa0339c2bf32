import { NEUTRAL_STYLE, NO_HABITS } from "@sincerely/core";
import { expect, test } from "vitest";
import { CASUAL_SAMPLE } from "../testing";
import { effectiveHabits } from "./effective-habits";
import { measureHabits } from "./measure-habits";

const casual = measureHabits(CASUAL_SAMPLE);

test.each([
  [{ formality: 0.9 }, { contractions: null, exclamations: null, greeting: null, signOff: null }],
  [{ warmth: 0.1 }, { exclamations: null, signOff: "best" }],
  [{ avgSentenceLen: "long" }, { sentenceWords: null }],
  [{ formality: 0.1, warmth: 0.9, avgSentenceLen: "short", hedging: 0 }, {}],
] as const)("%j changes only the habits that pull against it", (overrides, changed) => {
  expect(effectiveHabits(casual, overrides)).toEqual({ ...casual, ...changed });
});

test("an override is read from where the learned style stood", () => {
  const habits = { ...NO_HABITS, greeting: "hi", signOff: "best", contractions: 1 } as const;
  const learned = { ...NEUTRAL_STYLE, formality: 0.9 };
  expect(effectiveHabits(habits, { formality: 0.75, warmth: 0.65 }, learned)).toEqual(habits);
  expect(effectiveHabits(habits, { warmth: 0.8 }, learned).signOff).toBe("best-wishes");
});
