import { expect, test } from "vitest";
import { CASUAL_SAMPLE } from "../testing";
import { effectiveHabits } from "./effective-habits";
import { measureHabits } from "./measure-habits";

const casual = measureHabits(CASUAL_SAMPLE);

test.each([
  [{ formality: 0.9 }, { contractions: null, exclamations: null, greeting: null, signOff: null }],
  [{ warmth: 0.1 }, { exclamations: null, signOff: null }],
  [{ avgSentenceLen: "long" }, { sentenceWords: null, commas: null }],
  [{ formality: 0.1, warmth: 0.9, avgSentenceLen: "short", hedging: 0 }, {}],
] as const)("%j drops only the habits that pull against it", (overrides, dropped) => {
  expect(effectiveHabits(casual, overrides)).toEqual({ ...casual, ...dropped });
});
