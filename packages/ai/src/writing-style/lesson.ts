import {
  type Descriptor,
  type Habit,
  type Habits,
  NO_HABITS,
  type StyleEvidence,
  type StyleMeasurement,
  type WritingStyleSummary,
} from "@sincerely/core";
import { evidencedStyle, MIN_SAMPLE_WORDS } from "@sincerely/prose";
import type { EditMeasurement } from "@sincerely/prose/edits";

/** What one text has to teach, and how much each value of it counts, from 0 to 1. */
export type Lesson = {
  summary: WritingStyleSummary;
  evidence: StyleEvidence;
  habits: Habits;
  ownWords: number;
  weight: number;
  /** For the values that count for more than `weight`. */
  weights?: Partial<Record<Descriptor | Habit, number>>;
};

// An untouched draft mostly measures the writer, not the user.
const UNTOUCHED_WEIGHT = 0.02;
// Beside a first edit it counts as ten words would, so that one changed word does not set a whole voice.
const EDITED_AROUND_WEIGHT = 0.25;
// Striking out every dash takes no words, and says as much as a few sentences without one.
const PLAIN_CHANGE_WEIGHT = 0.6;
// A greeting or a sign-off that the user replaced is a choice, and outweighs one that was merely seen once.
const REPLACED_COURTESY_WEIGHT = 1.1;

export function lessonFromWriting(measurement: StyleMeasurement, ownWords = measurement.words): Lesson {
  const { evidence, habits } = measurement;
  const weight = Math.min(1, ownWords / MIN_SAMPLE_WORDS);
  return { summary: evidencedStyle(measurement), evidence, habits, ownWords, weight };
}

export function lessonFromEdit(edit: EditMeasurement): Lesson {
  const lesson = lessonFromWriting(edit, edit.ownWords);
  const weights = edit.plain.map((value) => [
    value,
    value === "greeting" || value === "signOff"
      ? REPLACED_COURTESY_WEIGHT
      : Math.max(lesson.weight, PLAIN_CHANGE_WEIGHT),
  ]);
  return { ...lesson, weights: Object.fromEntries(weights) };
}

/** The user accepted the draft's tone. Its habits and its want of figures are the writer's and the resume's. */
export const lessonFromAcceptance = (draft: StyleMeasurement, isEdited: boolean): Lesson => ({
  ...lessonFromWriting(
    { ...draft, habits: NO_HABITS, evidence: { ...draft.evidence, usesMetrics: draft.summary.usesMetrics } },
    0,
  ),
  weight: isEdited ? EDITED_AROUND_WEIGHT : UNTOUCHED_WEIGHT,
});
