import { expect, test } from "vitest";
import { applyNudge, NUDGE_IDS, NUDGES } from "./nudges";
import { DESCRIPTORS, NEUTRAL_STYLE } from "./summary";

test.each(DESCRIPTORS)("%s has a nudge each way, which sets nothing else", (descriptor) => {
  const nudges = NUDGE_IDS.filter((nudge) => NUDGES[nudge].descriptor === descriptor);
  const results = nudges.map((nudge) => applyNudge(NEUTRAL_STYLE, nudge));
  expect(results.map(Object.keys)).toEqual([[descriptor], [descriptor]]);
  expect(results[0]).not.toEqual(results[1]);
});

test("a nudge moves 0.15 or one level", () => {
  expect(applyNudge(NEUTRAL_STYLE, "less-formal")).toEqual({ formality: 0.45 });
  expect(applyNudge({ ...NEUTRAL_STYLE, avgSentenceLen: "long" }, "more-concise")).toEqual({
    avgSentenceLen: "medium",
  });
  expect(applyNudge(NEUTRAL_STYLE, "more-bullets")).toEqual({ structurePref: "mixed" });
});

test("a nudge stops at the end of its scale", () => {
  expect(applyNudge({ ...NEUTRAL_STYLE, warmth: 0.95 }, "more-warm")).toEqual({ warmth: 1 });
  expect(applyNudge({ ...NEUTRAL_STYLE, jargonLevel: "low" }, "less-jargon")).toEqual({ jargonLevel: "low" });
});
