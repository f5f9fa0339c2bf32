import {
  type Descriptor,
  JARGON_LEVELS,
  SENTENCE_LENGTHS,
  STRUCTURES,
  type StyleOverrides,
  toScale,
  type WritingStyleSummary,
} from "./summary";

/** `direction` is along the descriptor's own scale: 0 to 1, false to true, or the order of its levels. */
export const NUDGES = {
  "less-formal": { label: "Less formal", descriptor: "formality", direction: -1 },
  "more-formal": { label: "More formal", descriptor: "formality", direction: 1 },
  "less-warm": { label: "More reserved", descriptor: "warmth", direction: -1 },
  "more-warm": { label: "Warmer", descriptor: "warmth", direction: 1 },
  "more-direct": { label: "More direct", descriptor: "hedging", direction: -1 },
  "less-direct": { label: "More tentative", descriptor: "hedging", direction: 1 },
  "more-concise": { label: "More concise", descriptor: "avgSentenceLen", direction: -1 },
  "less-concise": { label: "Longer sentences", descriptor: "avgSentenceLen", direction: 1 },
  "less-jargon": { label: "Plainer words", descriptor: "jargonLevel", direction: -1 },
  "more-jargon": { label: "More technical", descriptor: "jargonLevel", direction: 1 },
  "fewer-numbers": { label: "Fewer numbers", descriptor: "usesMetrics", direction: -1 },
  "more-numbers": { label: "More numbers", descriptor: "usesMetrics", direction: 1 },
  "more-bullets": { label: "More bullets", descriptor: "structurePref", direction: -1 },
  "fewer-bullets": { label: "Fewer bullets", descriptor: "structurePref", direction: 1 },
} as const satisfies Record<string, { label: string; descriptor: Descriptor; direction: -1 | 1 }>;

export type Nudge = keyof typeof NUDGES;

export const NUDGE_IDS = Object.keys(NUDGES) as Nudge[];

const NUDGE_STEP = 0.15;

const stepAlong = <Level>(levels: readonly Level[], level: Level, direction: number): Level =>
  levels[levels.indexOf(level) + direction] ?? level;

/** The one override that a nudge sets. At the end of a scale it holds the value there. */
export function applyNudge(effective: WritingStyleSummary, nudge: Nudge): StyleOverrides {
  const { descriptor, direction } = NUDGES[nudge];
  switch (descriptor) {
    case "avgSentenceLen":
      return { avgSentenceLen: stepAlong(SENTENCE_LENGTHS, effective.avgSentenceLen, direction) };
    case "jargonLevel":
      return { jargonLevel: stepAlong(JARGON_LEVELS, effective.jargonLevel, direction) };
    case "structurePref":
      return { structurePref: stepAlong(STRUCTURES, effective.structurePref, direction) };
    case "usesMetrics":
      return { usesMetrics: direction > 0 };
    default:
      return { [descriptor]: toScale(effective[descriptor] + direction * NUDGE_STEP) };
  }
}
