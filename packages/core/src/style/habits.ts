import type { SignOff } from "./sign-offs";

export const GREETINGS = ["dear", "hello", "hi", "hey", "name", "none"] as const;
export const SPELLINGS = ["us", "uk"] as const;

/** Finer style values. Each is null where the writing gave no evidence of it. */
export type Habits = {
  /** Mean words in a sentence. */
  sentenceWords: number | null;
  /** Mean sentences in a paragraph. */
  paragraphSentences: number | null;
  /** From 0 to 1: the share of the places that allow a contraction that have one. */
  contractions: number | null;
  /** This and the next three are counts for each 100 words. */
  commas: number | null;
  exclamations: number | null;
  dashes: number | null;
  semicolons: number | null;
  greeting: (typeof GREETINGS)[number] | null;
  signOff: SignOff | "none" | null;
  spelling: (typeof SPELLINGS)[number] | null;
};

export const NO_HABITS: Habits = {
  sentenceWords: null,
  paragraphSentences: null,
  contractions: null,
  commas: null,
  exclamations: null,
  dashes: null,
  semicolons: null,
  greeting: null,
  signOff: null,
  spelling: null,
};

export type Habit = keyof Habits;

export const HABITS = Object.keys(NO_HABITS) as Habit[];

export const MARKS = ["commas", "exclamations", "dashes", "semicolons"] as const;
export type Mark = (typeof MARKS)[number];

/** A measured number is held to these, so that a posted one can be too. */
export const HABIT_CEILINGS = { sentenceWords: 200, paragraphSentences: 100, marks: 100 };

/** Two decimals: finer than a reader could notice. */
export const toHabitNumber = (value: number, ceiling = Number.POSITIVE_INFINITY): number =>
  Math.round(Math.min(ceiling, value) * 100) / 100;

/** The habits without those named. */
export const withoutHabits = (habits: Habits, dropped: readonly Habit[]): Habits => ({
  ...habits,
  ...Object.fromEntries(dropped.map((habit) => [habit, null])),
});
