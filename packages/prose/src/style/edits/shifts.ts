import {
  DESCRIPTORS,
  type Descriptor,
  HABITS,
  type Habit,
  type Habits,
  MARKS,
  type StyleMeasurement,
  type StyleShifts,
  stylePositions,
} from "@sincerely/core";
import { countMarks } from "../measure-habits";

// Less than this comes of changing any word or two. Sentence length is in words.
const LEAST_SHIFT: Partial<Record<Descriptor, number>> = {
  formality: 0.025,
  warmth: 0.05,
  hedging: 0.08,
  avgSentenceLen: 1,
};
// Cutting or accepting a whole sentence, for what it says, shifts a letter about this many times as far.
const WITHOUT_OWN_WORDS = 2.5;

/** Zero where either text did not show the habit, and for one that is no number. */
export function habitShift(from: Habits, to: Habits, habit: Habit): number {
  const [before, after] = [from[habit], to[habit]];
  return typeof before === "number" && typeof after === "number" ? after - before : 0;
}

export type MeasuredText = StyleMeasurement & { text: string };

/** Which way an edit took a text, and how far. */
export function measureShifts(before: MeasuredText, after: MeasuredText, hasOwnWords: boolean): StyleShifts {
  const [from, to] = [stylePositions(before.summary), stylePositions(after.summary)];
  const habits = HABITS.map((habit) => [habit, habitShift(before.habits, after.habits, habit)] as const);
  // By count, since a mark's rate rises with any cut.
  const marks = MARKS.map((mark) => [mark, countMarks(after.text, mark) - countMarks(before.text, mark)] as const);
  const descriptors = DESCRIPTORS.filter((key) => before.evidence[key] && after.evidence[key]).map((key) => {
    const shift =
      key === "avgSentenceLen" ? habitShift(before.habits, after.habits, "sentenceWords") : to[key] - from[key];
    const least = (LEAST_SHIFT[key] ?? 0) * (hasOwnWords ? 1 : WITHOUT_OWN_WORDS);
    return [key, Math.abs(shift) >= least ? shift : 0] as const;
  });
  const all = Object.fromEntries([...descriptors, ...habits, ...marks]);
  return Object.fromEntries(Object.entries(all).filter(([, shift]) => shift !== 0));
}
