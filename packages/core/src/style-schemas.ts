import { z } from "zod";
import { MAX_PASTE_CHARACTERS } from "./limits";
import { GREETINGS, HABIT_CEILINGS, type Habits, SPELLINGS } from "./style/habits";
import { SIGN_OFFS } from "./style/sign-offs";
import type { Descriptor, WritingStyleSummary } from "./style/summary";
import { DESCRIPTORS, JARGON_LEVELS, SENTENCE_LENGTHS, STRUCTURES } from "./style/summary";

const scale = z.number().min(0).max(1);

/** Stored with each fingerprint. */
export const STYLE_SCHEMA_VERSION = 1;

/** Strict, and without a string field: there is nowhere in it for a user's words to go. */
export const writingStyleSummarySchema = z.strictObject({
  formality: scale,
  warmth: scale,
  hedging: scale,
  avgSentenceLen: z.enum(SENTENCE_LENGTHS),
  jargonLevel: z.enum(JARGON_LEVELS),
  usesMetrics: z.boolean(),
  structurePref: z.enum(STRUCTURES),
});

export const styleOverridesSchema = writingStyleSummarySchema.partial();

const { shape } = writingStyleSummarySchema;

/** A value sets an override, null clears it, and one that is left out stays as it is. */
export const overrideChangesSchema = z.strictObject({
  formality: shape.formality.nullish(),
  warmth: shape.warmth.nullish(),
  hedging: shape.hedging.nullish(),
  avgSentenceLen: shape.avgSentenceLen.nullish(),
  jargonLevel: shape.jargonLevel.nullish(),
  usesMetrics: shape.usesMetrics.nullish(),
  structurePref: shape.structurePref.nullish(),
});

export type OverrideChanges = z.infer<typeof overrideChangesSchema>;

const upTo = (ceiling: number) => z.number().min(0).max(ceiling).nullable();

/** Like the summary, it has no field that could hold a user's words. */
export const habitsSchema = z.strictObject({
  sentenceWords: upTo(HABIT_CEILINGS.sentenceWords),
  paragraphSentences: upTo(HABIT_CEILINGS.paragraphSentences),
  contractions: upTo(1),
  commas: upTo(HABIT_CEILINGS.marks),
  exclamations: upTo(HABIT_CEILINGS.marks),
  dashes: upTo(HABIT_CEILINGS.marks),
  semicolons: upTo(HABIT_CEILINGS.marks),
  greeting: z.enum(GREETINGS).nullable(),
  signOff: z.enum(SIGN_OFFS).nullable(),
  spelling: z.enum(SPELLINGS).nullable(),
}) satisfies z.ZodType<Habits>;

/** For each descriptor, whether the text showed it. One that it did not show must not move a fingerprint. */
export type StyleEvidence = Record<Descriptor, boolean>;

/** All that leaves the browser of a sample: numbers, enums and booleans. */
export type StyleMeasurement = { words: number; summary: WritingStyleSummary; habits: Habits; evidence: StyleEvidence };

// A word takes at least a character and a space.
const MAX_SAMPLE_WORDS = MAX_PASTE_CHARACTERS / 2;

export const styleMeasurementSchema = z.strictObject({
  words: z.int().min(0).max(MAX_SAMPLE_WORDS),
  summary: writingStyleSummarySchema,
  habits: habitsSchema,
  evidence: z.record(z.enum(DESCRIPTORS), z.boolean()),
}) satisfies z.ZodType<StyleMeasurement>;
