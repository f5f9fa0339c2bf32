import { applyNudge, NEUTRAL_STYLE, NUDGE_IDS } from "@sincerely/core";
import { expect, test } from "vitest";
import { buildStyleGuidance } from "./guidance";

test("is empty without a fingerprint", () => expect(buildStyleGuidance(null)).toBe(""));

test("is short, sets tone only, and asks for figures only from the facts", () => {
  const guidance = buildStyleGuidance(NEUTRAL_STYLE);
  expect(guidance.length).toBeLessThan(600);
  expect(guidance).toContain("tone only");
  expect(guidance).toContain("figures only where the facts have them");
  expect(guidance).not.toMatch(/\d/);
});

test("covers both ends of the scales", () => {
  expect(buildStyleGuidance({ ...NEUTRAL_STYLE, formality: 0 })).toContain("very casually");
  expect(buildStyleGuidance({ ...NEUTRAL_STYLE, formality: 1 })).toContain("very formally");
});

test.each(NUDGE_IDS)("changes whenever %s changes the style", (nudge) => {
  const nudged = { ...NEUTRAL_STYLE, ...applyNudge(NEUTRAL_STYLE, nudge) };
  const isSameStyle = JSON.stringify(nudged) === JSON.stringify(NEUTRAL_STYLE);
  expect(buildStyleGuidance(nudged) === buildStyleGuidance(NEUTRAL_STYLE)).toBe(isSameStyle);
});

test("softens what was learned while confidence is low, but never an override", () => {
  const overrides = { avgSentenceLen: "short" } as const;
  const [, unsureChosen, unsure] = buildStyleGuidance(NEUTRAL_STYLE, { confidence: 0.1, overrides }).split("\n");
  const [, sureChosen, sure] = buildStyleGuidance(NEUTRAL_STYLE, { confidence: 0.9, overrides }).split("\n");
  expect(unsureChosen).toBe("The user chose this, so follow it: Keep sentences short.");
  expect(sureChosen).toBe(unsureChosen);
  expect(unsure).toMatch(/^Early signs/);
  expect(sure).toMatch(/^Match/);
  expect(sure).not.toContain("medium length");
});
