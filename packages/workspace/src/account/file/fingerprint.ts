import {
  DRAFT_KINDS,
  HABITS,
  habitsSchema,
  JARGON_LEVELS,
  SENTENCE_LENGTHS,
  STRUCTURES,
  STYLE_SCHEMA_VERSION,
  styleOverridesSchema,
  writingStyleSummarySchema,
} from "@sincerely/core";
import type { Fingerprint } from "@sincerely/db";
import { z } from "zod";
import { count } from "../../stored/values";

const amount = z.number().min(0).max(1e9);
const share = z.number().min(0).max(1);
const forEachScale = (value: z.ZodNumber) => z.strictObject({ formality: value, warmth: value, hedging: value });
const amountsBy = <const Key extends string>(keys: readonly Key[]) => z.partialRecord(z.enum(keys), amount);

const mergeState = z.strictObject({
  support: forEachScale(amount),
  votes: z.strictObject({
    avgSentenceLen: amountsBy(SENTENCE_LENGTHS),
    jargonLevel: amountsBy(JARGON_LEVELS),
    usesMetrics: amountsBy(["true", "false"]),
    structurePref: amountsBy(STRUCTURES),
  }),
  words: amount,
  disagreement: share,
});

const habitState = z.strictObject({ values: habitsSchema, support: amountsBy(HABITS) });

const kindOffset = z.strictObject({
  shifts: forEachScale(z.number().min(-1).max(1)),
  choices: styleOverridesSchema.omit({ formality: true, warmth: true, hedging: true }),
  habits: habitState,
  state: mergeState,
});

/** Strict at every level, keys included: a file cannot put words into a fingerprint. */
export const fingerprintSchema = z.strictObject({
  descriptors: writingStyleSummarySchema.nullable(),
  overrides: styleOverridesSchema,
  mergeState: mergeState.nullable(),
  habits: habitState.nullable(),
  offsets: z.partialRecord(z.enum(DRAFT_KINDS), kindOffset),
  learning: z.boolean(),
  schemaVersion: z.int().min(1).max(STYLE_SCHEMA_VERSION),
  sampleCount: count,
  confidence: share,
}) satisfies z.ZodType<Fingerprint>;
