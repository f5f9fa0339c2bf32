import {
  DESCRIPTORS,
  type Descriptor,
  type Habits,
  JARGON_LEVELS,
  NEUTRAL_STYLE,
  NO_HABITS,
  SENTENCE_LENGTHS,
  STRUCTURES,
  type WritingStyleSummary,
  type WritingStyleView,
} from "@sincerely/core";
import { describeHabits } from "@sincerely/prose";

// A third of a nudge.
const NOTICEABLE_SHIFT = 0.05;
const NOTICEABLE_WORDS = 1.5;
// More than this is not read at a glance. Settings shows the whole style.
const MOST_MOVES = 4;
const MOST_HABITS = 2;

/** What a reader notices first comes first. */
const PROMINENT_DESCRIPTORS: readonly Descriptor[] = ["formality", "avgSentenceLen"];
const PROMINENT_HABITS: readonly (keyof Habits)[] = [
  "exclamations",
  "dashes",
  "contractions",
  "semicolons",
  "greeting",
  "signOff",
  "spelling",
  "paragraphSentences",
  "commas",
];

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

function habitMoves(before: Habits, after: Habits): string[] {
  const traitOf = (habits: Habits, key: keyof Habits) => describeHabits({ ...NO_HABITS, [key]: habits[key] });
  // Seeing for the first time that someone does without a mark is the least of news.
  const isSlight = (key: keyof Habits) => Number(before[key] === null && after[key] === 0);
  return PROMINENT_HABITS.toSorted((a, b) => isSlight(a) - isSlight(b)).flatMap((key) =>
    traitOf(after, key).filter((trait) => !traitOf(before, key).includes(trait)),
  );
}

/** The chief things that later drafts will do differently. What an override holds in place has not moved. */
export function describeMoves(before: WritingStyleView, after: WritingStyleView): string[] {
  const [from, to] = [positions(before.descriptors ?? NEUTRAL_STYLE), positions(after.descriptors ?? NEUTRAL_STYLE)];
  const descriptors = [...new Set([...PROMINENT_DESCRIPTORS, ...DESCRIPTORS])].flatMap((key) => {
    const shift = to[key] - from[key] || (key === "avgSentenceLen" ? sentenceShift(before, after) : 0);
    return Math.abs(shift) >= NOTICEABLE_SHIFT ? [DIRECTIONS[key][shift > 0 ? 1 : 0]] : [];
  });
  const habits = habitMoves(before.habits, after.habits).slice(0, MOST_HABITS);
  return [...descriptors.slice(0, MOST_MOVES - habits.length), ...habits];
}
