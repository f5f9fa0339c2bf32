import { NEUTRAL_STYLE, NO_HABITS } from "@sincerely/core";
import { expect, test } from "vitest";
import { describeMoves } from "./moves";

test("a first lesson names only the moves that a reader would notice most", () => {
  const after = {
    descriptors: { ...NEUTRAL_STYLE, formality: 0.1, warmth: 0.9, hedging: 0.9, avgSentenceLen: "short" },
    habits: { ...NO_HABITS, commas: 0, dashes: 0, semicolons: 0, exclamations: 2, contractions: 1, greeting: "hi" },
  };
  expect(describeMoves({ descriptors: null, habits: NO_HABITS }, after)).toEqual([
    "Less formal",
    "Shorter sentences",
    "Uses exclamation marks",
    "Uses contractions",
  ]);
});
