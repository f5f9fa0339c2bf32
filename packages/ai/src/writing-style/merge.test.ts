import type { WritingStyleSummary } from "@sincerely/core";
import { measureStyle } from "@sincerely/prose";
import { expect, test } from "vitest";
import { type MergedFingerprint, type MergeOptions, mergeFingerprint } from "./merge";

const stiffChoices = {
  avgSentenceLen: "long",
  jargonLevel: "high",
  usesMetrics: true,
  structurePref: "bullet",
} as const;
const easyChoices = {
  avgSentenceLen: "short",
  jargonLevel: "low",
  usesMetrics: false,
  structurePref: "mixed",
} as const;
const stiff = { formality: 0.9, warmth: 0.1, hedging: 0, ...stiffChoices };
const easy = { formality: 0.1, warmth: 0.9, hedging: 0.6, ...easyChoices };

function feed(from: MergedFingerprint, sample: WritingStyleSummary, times: number, options: MergeOptions = {}) {
  let merged = from;
  for (let fed = 0; fed < times; fed++) {
    merged = mergeFingerprint(merged.descriptors, sample, merged.sampleCount, { ...options, state: merged.state });
  }
  return merged;
}

const stiffFor = (samples: number) => feed(mergeFingerprint(null, stiff, 0), stiff, samples - 1);

test("the first sample is the fingerprint", () => {
  expect(mergeFingerprint(null, easy, 0)).toMatchObject({ descriptors: easy, sampleCount: 1 });
});

test("a steady input converges", () => {
  const { descriptors, sampleCount } = feed(stiffFor(1), easy, 30);
  expect(sampleCount).toBe(31);
  expect(descriptors).toMatchObject({ formality: expect.closeTo(0.1), warmth: expect.closeTo(0.9), ...easyChoices });
});

test.each([1, 2, 5, 200])("after %i samples, one outlier flips nothing, with or without the state", (samples) => {
  expect(feed(stiffFor(samples), easy, 1).descriptors).toMatchObject(stiffChoices);
  expect(mergeFingerprint(stiff, easy, samples).descriptors).toEqual(feed(stiffFor(samples), easy, 1).descriptors);
});

test.each([1, 5, 200])("after %i samples, a lasting change wins within five", (samples) => {
  const { descriptors } = feed(stiffFor(samples), easy, 5);
  expect(descriptors).toMatchObject(easyChoices);
  expect(descriptors.formality).toBeLessThan(0.3);
});

test("a light sample moves little, and yields to a full one", () => {
  expect(feed(stiffFor(1), easy, 1, { weight: 0.02 }).descriptors.formality).toBeGreaterThan(0.88);
  const { descriptors } = feed(mergeFingerprint(null, stiff, 0, { weight: 0.02 }), easy, 1);
  expect(descriptors).toMatchObject({ formality: expect.closeTo(0.1, 1), ...easyChoices });
});

test("only what a sample showed moves", () => {
  const evidence = { ...measureStyle("").evidence, jargonLevel: true };
  expect(feed(stiffFor(1), easy, 5, { evidence }).descriptors).toEqual({ ...stiff, jargonLevel: "low" });
  expect(feed(stiffFor(1), easy, 5, { weight: 0 }).descriptors).toEqual(stiff);
});

test("leaves its arguments as they were", () => {
  const before = stiffFor(3);
  feed(before, easy, 1);
  expect(before).toEqual(stiffFor(3));
});
