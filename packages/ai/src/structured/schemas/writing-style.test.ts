import { DESCRIPTORS, NEUTRAL_STYLE } from "@sincerely/core";
import { measureStyle } from "@sincerely/prose";
import { CASUAL_SAMPLE } from "@sincerely/prose/testing";
import { expect, test } from "vitest";
import { assertArtifact, InvalidArtifactError } from "../artifact";
import {
  overrideChangesSchema,
  styleMeasurementSchema,
  styleOverridesSchema,
  writingStyleArtifact,
} from "./writing-style";

test("the artifact is version 1 of writing_style", () => {
  expect(writingStyleArtifact).toMatchObject({ kind: "writing_style", version: 1 });
  expect(assertArtifact(writingStyleArtifact, NEUTRAL_STYLE)).toEqual(NEUTRAL_STYLE);
});

test.each([
  { formality: 2 },
  { warmth: -0.1 },
  { hedging: Number.NaN },
  { rawSample: "Hi" },
  { jargonLevel: undefined },
])("rejects %o", (fault) =>
  expect(() => assertArtifact(writingStyleArtifact, { ...NEUTRAL_STYLE, ...fault })).toThrow(InvalidArtifactError),
);

test.each(DESCRIPTORS)("%s holds no free text anywhere", (descriptor) => {
  const text = { [descriptor]: "my own words" };
  const measurement = measureStyle(CASUAL_SAMPLE);
  expect([
    styleOverridesSchema.safeParse(text).success,
    overrideChangesSchema.safeParse(text).success,
    styleMeasurementSchema.safeParse({ ...measurement, summary: { ...NEUTRAL_STYLE, ...text } }).success,
    styleMeasurementSchema.safeParse({ ...measurement, evidence: { ...measurement.evidence, ...text } }).success,
  ]).not.toContain(true);
});

test.each(DESCRIPTORS)("null clears %s, but is never stored", (descriptor) => {
  expect(overrideChangesSchema.safeParse({ [descriptor]: null }).success).toBe(true);
  expect(styleOverridesSchema.safeParse({ [descriptor]: null }).success).toBe(false);
});

test("a measurement is exactly what measureStyle gives", () => {
  const measurement = measureStyle(CASUAL_SAMPLE);
  expect(styleMeasurementSchema.parse(measurement)).toEqual(measurement);
  for (const fault of [{ text: "Hi" }, { words: 1e9 }, { evidence: { ...measurement.evidence, mine: true } }]) {
    expect(styleMeasurementSchema.safeParse({ ...measurement, ...fault }).success).toBe(false);
  }
});
