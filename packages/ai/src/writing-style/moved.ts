import {
  DESCRIPTORS,
  type Descriptor,
  describeHabits,
  JARGON_LEVELS,
  NEUTRAL_STYLE,
  SENTENCE_LENGTHS,
  STRUCTURES,
  type WritingStyleSummary,
  type WritingStyleView,
} from "@sincerely/prose";

// A third of a nudge.
const NOTICEABLE_SHIFT = 0.05;
const NOTICEABLE_WORDS = 1.5;

/** Down the descriptor's scale, and up it. */
const DIRECTIONS: Record<Descriptor, [string, string]> = {
  formality: ["Less formal", "More formal"],
  warmth: ["More reserved", "Warmer"],
  hedging: ["More direct", "More tentative"],
  avgSentenceLen: ["Shorter sentences", "Longer sentences"],
  jargonLevel: ["Plainer words", "More technical"],
  usesMetrics: ["Fewer numbers", "More numbers"],
  structurePref: ["More bullets", "Fewer bullets"],
};

const positions = (style: WritingStyleSummary): Record<Descriptor, number> => ({
  ...style,
  avgSentenceLen: SENTENCE_LENGTHS.indexOf(style.avgSentenceLen),
  jargonLevel: JARGON_LEVELS.indexOf(style.jargonLevel),
  usesMetrics: Number(style.usesMetrics),
  structurePref: STRUCTURES.indexOf(style.structurePref),
});

function sentenceShift({ habits: before }: WritingStyleView, { habits: after }: WritingStyleView): number {
  const shift = before.sentenceWords && after.sentenceWords ? after.sentenceWords - before.sentenceWords : 0;
  return Math.abs(shift) >= NOTICEABLE_WORDS ? shift : 0;
}

/** What later drafts will do differently, in plain words. What an override holds in place has not moved. */
export function describeMoves(before: WritingStyleView, after: WritingStyleView): string[] {
  const [from, to] = [positions(before.descriptors ?? NEUTRAL_STYLE), positions(after.descriptors ?? NEUTRAL_STYLE)];
  const descriptors = DESCRIPTORS.flatMap((key) => {
    const shift = to[key] - from[key] || (key === "avgSentenceLen" ? sentenceShift(before, after) : 0);
    return Math.abs(shift) >= NOTICEABLE_SHIFT ? [DIRECTIONS[key][shift > 0 ? 1 : 0]] : [];
  });
  const traitsOf = ({ habits }: WritingStyleView) => describeHabits({ ...habits, sentenceWords: null });
  const known = traitsOf(before);
  return [...descriptors, ...traitsOf(after).filter((trait) => !known.includes(trait))];
}
