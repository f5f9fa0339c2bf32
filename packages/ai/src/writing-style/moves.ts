import {
  DESCRIPTORS,
  type Descriptor,
  type Habit,
  type Habits,
  isScale,
  NEUTRAL_STYLE,
  NO_HABITS,
  NUDGES,
  type Nudge,
  type StyleShifts,
  stylePositions,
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
const PROMINENT_HABITS: readonly Habit[] = [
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

export const describeStep = (nudge: Nudge): string =>
  DIRECTIONS[NUDGES[nudge].descriptor][NUDGES[nudge].direction > 0 ? 1 : 0];

function sentenceShift({ habits: before }: WritingStyleView, { habits: after }: WritingStyleView): number {
  const shift = before.sentenceWords && after.sentenceWords ? after.sentenceWords - before.sentenceWords : 0;
  return Math.abs(shift) >= NOTICEABLE_WORDS ? shift : 0;
}

function habitMoves(before: Habits, after: Habits, shifts?: StyleShifts): string[] {
  const traitOf = (key: Habit, value: Habits[Habit]) => describeHabits({ ...NO_HABITS, [key]: value })[0];
  // Seeing for the first time that someone does without a mark is the least of news.
  const isSlight = (key: Habit) => Number(before[key] === null && after[key] === 0);
  return PROMINENT_HABITS.toSorted((a, b) => isSlight(a) - isSlight(b)).flatMap((key) => {
    const trait = traitOf(key, after[key]);
    if (!trait || trait === traitOf(key, before[key])) return [];
    if (!shifts || typeof after[key] !== "number") return [trait];
    // Someone who has just added one contraction is not told that they avoid them.
    return Math.sign(shifts[key] ?? 0) === (trait === traitOf(key, 0) ? -1 : 1) ? [trait] : [];
  });
}

/**
 * The chief things that later drafts will do differently. What an override holds in place has not moved. With the
 * `shifts` of an edit, it is what the edit did, however small a step a settled style takes after it.
 */
export function describeMoves(before: WritingStyleView, after: WritingStyleView, shifts?: StyleShifts): string[] {
  const from = stylePositions(before.descriptors ?? NEUTRAL_STYLE);
  const to = stylePositions(after.descriptors ?? NEUTRAL_STYLE);
  function moveOf(key: Descriptor): number {
    if (shifts && isScale(key)) return key in after.overrides ? 0 : (shifts[key] ?? 0);
    const move = to[key] - from[key] || (key === "avgSentenceLen" ? sentenceShift(before, after) : 0);
    const isTheEdits = !shifts || move * (shifts[key] ?? 0) > 0;
    return isTheEdits && Math.abs(move) >= NOTICEABLE_SHIFT ? move : 0;
  }
  const descriptors = [...new Set([...PROMINENT_DESCRIPTORS, ...DESCRIPTORS])].flatMap((key) =>
    moveOf(key) === 0 ? [] : [DIRECTIONS[key][moveOf(key) > 0 ? 1 : 0]],
  );
  const habits = habitMoves(before.habits, after.habits, shifts).slice(0, MOST_HABITS);
  return [...descriptors.slice(0, MOST_MOVES - habits.length), ...habits];
}
