import { splitSentences } from "../sentences";
import { countWords } from "../words";
import { type Descriptor, NEUTRAL_STYLE, type WritingStyleSummary } from "./summary";

/** For each descriptor, whether the text showed it. One that it did not show must not move a fingerprint. */
export type StyleEvidence = Record<Descriptor, boolean>;

/** All that leaves the browser of a sample: numbers, enums and booleans. */
export type StyleMeasurement = { words: number; summary: WritingStyleSummary; evidence: StyleEvidence };

/** About three sentences. Less says more about the occasion than about the writer. */
export const MIN_SAMPLE_WORDS = 40;

export function measureStyle(text: string): StyleMeasurement {
  const words = countWords(text);
  const mean = words / Math.max(1, splitSentences(text).length);
  return {
    words,
    summary: { ...NEUTRAL_STYLE, avgSentenceLen: mean < 13 ? "short" : mean > 21 ? "long" : "medium" },
    evidence: {
      formality: false,
      warmth: false,
      hedging: false,
      avgSentenceLen: words > 0,
      jargonLevel: false,
      usesMetrics: false,
      structurePref: false,
    },
  };
}
