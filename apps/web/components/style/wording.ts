import type { Descriptor, WritingStyleSummary } from "@sincerely/core";

export const DESCRIPTOR_NAMES: Record<Descriptor, string> = {
  formality: "Formality",
  warmth: "Warmth",
  hedging: "Hedging",
  avgSentenceLen: "Sentence length",
  jargonLevel: "Vocabulary",
  usesMetrics: "Figures",
  structurePref: "Layout",
};

/** Words for equal bands from 0 to 1. */
const BANDS = {
  formality: ["Very casual", "Casual", "In between", "Formal", "Very formal"],
  warmth: ["Very reserved", "Reserved", "Friendly", "Warm", "Very warm"],
  hedging: ["Very direct", "Direct", "Measured", "Tentative", "Very tentative"],
} as const;

const LEVELS = {
  avgSentenceLen: { short: "Short sentences", medium: "Medium sentences", long: "Long sentences" },
  jargonLevel: { low: "Plain words", medium: "Some trade terms", high: "Technical words" },
  structurePref: { bullet: "Bullet points", mixed: "Paragraphs and bullets", paragraph: "Paragraphs" },
} as const;

/** One descriptor's value in plain words. */
export function describe(style: WritingStyleSummary, descriptor: Descriptor): string {
  switch (descriptor) {
    case "avgSentenceLen":
      return LEVELS.avgSentenceLen[style.avgSentenceLen];
    case "jargonLevel":
      return LEVELS.jargonLevel[style.jargonLevel];
    case "structurePref":
      return LEVELS.structurePref[style.structurePref];
    case "usesMetrics":
      return style.usesMetrics ? "Uses numbers" : "Few numbers";
    default: {
      const bands = BANDS[descriptor];
      return bands[Math.floor(style[descriptor] * bands.length)] ?? bands[4];
    }
  }
}

/** "Shorter sentences, no dashes". Only "British" and "American" keep a capital in the middle. */
export const describeMoves = (moved: readonly string[]): string =>
  moved
    .map((move, index) =>
      index === 0 ? move : move.replace(/^(?!British|American)\p{Lu}/u, (first) => first.toLowerCase()),
    )
    .join(", ");
