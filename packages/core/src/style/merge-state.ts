import type { Habit, Habits } from "./habits";
import type { ChoiceDescriptor, ScaleDescriptor, WritingStyleSummary } from "./summary";

/** What merging remembers between samples. Numbers only. */
export type MergeState = {
  /** The recency-weighted amount of evidence behind each number. */
  support: Record<ScaleDescriptor, number>;
  /** Recency-weighted votes for each value. */
  votes: { [D in ChoiceDescriptor]: Partial<Record<`${WritingStyleSummary[D]}`, number>> };
  /** How much of the user's own writing has been seen. */
  words: number;
  /** The running mean distance between a new sample and the fingerprint, from 0 to 1. */
  disagreement: number;
};

/** Learned habits, with the recency-weighted amount of evidence behind each. */
export type HabitState = { values: Habits; support: Partial<Record<Habit, number>> };

/** How one kind of draft departs from the general profile. */
export type KindOffset = {
  /** Added to the general numbers. */
  shifts: Record<ScaleDescriptor, number>;
  /** These stand in for the general ones, as do the habits that are known. */
  choices: Partial<Pick<WritingStyleSummary, ChoiceDescriptor>>;
  habits: HabitState;
  state: MergeState;
};
