export const SENTENCE_LENGTHS = ["short", "medium", "long"] as const;
export const JARGON_LEVELS = ["low", "medium", "high"] as const;
export const STRUCTURES = ["bullet", "mixed", "paragraph"] as const;

/** The seven descriptors. The numbers run from 0 to 1. */
export type WritingStyleSummary = {
  formality: number;
  warmth: number;
  hedging: number;
  avgSentenceLen: (typeof SENTENCE_LENGTHS)[number];
  jargonLevel: (typeof JARGON_LEVELS)[number];
  usesMetrics: boolean;
  structurePref: (typeof STRUCTURES)[number];
};

/** Descriptors that the user set. They win over what was learned. */
export type StyleOverrides = Partial<WritingStyleSummary>;

/** What applies before anything is known of a user. */
export const NEUTRAL_STYLE: WritingStyleSummary = {
  formality: 0.6,
  warmth: 0.5,
  hedging: 0.2,
  avgSentenceLen: "medium",
  jargonLevel: "medium",
  usesMetrics: true,
  structurePref: "paragraph",
};

export type Descriptor = keyof WritingStyleSummary;
export type ScaleDescriptor = "formality" | "warmth" | "hedging";
export type ChoiceDescriptor = Exclude<Descriptor, ScaleDescriptor>;

export const isScale = (descriptor: Descriptor): descriptor is ScaleDescriptor =>
  descriptor === "formality" || descriptor === "warmth" || descriptor === "hedging";

export const DESCRIPTORS = [
  "formality",
  "warmth",
  "hedging",
  "avgSentenceLen",
  "jargonLevel",
  "usesMetrics",
  "structurePref",
] as const satisfies readonly Descriptor[];

/** Where each value stands on its descriptor's scale, so that two styles can be subtracted. */
export const stylePositions = (style: WritingStyleSummary): Record<Descriptor, number> => ({
  ...style,
  avgSentenceLen: SENTENCE_LENGTHS.indexOf(style.avgSentenceLen),
  jargonLevel: JARGON_LEVELS.indexOf(style.jargonLevel),
  usesMetrics: Number(style.usesMetrics),
  structurePref: STRUCTURES.indexOf(style.structurePref),
});

/** Keeps a value between 0 and 1, at three decimals, so that sums carry no floating-point dust. */
export const toScale = (value: number): number => Math.round(Math.min(1, Math.max(0, value)) * 1000) / 1000;
