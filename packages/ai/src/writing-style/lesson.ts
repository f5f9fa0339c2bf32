import {
  DESCRIPTORS,
  HABITS,
  isScale,
  type Lesson,
  NO_HABITS,
  type StyleMeasurement,
  stylePositions,
  toScale,
  withoutHabits,
} from "@sincerely/core";
import { evidencedStyle, MIN_SAMPLE_WORDS } from "@sincerely/prose";
import { type EditMeasurement, habitShift } from "@sincerely/prose/edits";
import type { Profile } from "./profile";

const SCALES = DESCRIPTORS.filter(isScale);

// An untouched draft mostly measures the writer, not the user.
const UNTOUCHED_WEIGHT = 0.02;
// Beside a first edit it counts as ten words would, so that one changed word does not set a whole voice.
const EDITED_AROUND_WEIGHT = 0.25;
// Striking out every dash takes no words, and says as much as a few sentences without one.
const PLAIN_CHANGE_WEIGHT = 0.6;
// A greeting or a sign-off that the user replaced is a choice. Made twice, it outweighs any habit.
const REPLACED_COURTESY_WEIGHT = 2.1;

export function lessonFromWriting(measurement: StyleMeasurement, ownWords = measurement.words): Lesson {
  const { evidence, habits } = measurement;
  const weight = Math.min(1, ownWords / MIN_SAMPLE_WORDS);
  return { summary: evidencedStyle(measurement), evidence, habits, ownWords, weight };
}

export function lessonFromEdit(edit: EditMeasurement): Lesson {
  const { ownWords, shifts } = edit;
  const lesson = lessonFromWriting(edit, ownWords);
  // Of a tone that was changed by cutting or by accepting, only the change is the user's.
  const onlyShifted = SCALES.filter((scale) => shifts?.[scale] && (ownWords === 0 || !edit.evidence[scale]));
  const weights = [...edit.plain, ...onlyShifted].map((value) => [
    value,
    value === "greeting" || value === "signOff"
      ? REPLACED_COURTESY_WEIGHT
      : Math.max(lesson.weight, PLAIN_CHANGE_WEIGHT),
  ]);
  const evidence = { ...lesson.evidence, ...Object.fromEntries(onlyShifted.map((scale) => [scale, false])) };
  return { ...lesson, evidence, weights: Object.fromEntries(weights), shifts };
}

/** Whether the user changed anything that a style is made of. */
export const isEdited = ({ ownWords, plain, shifts }: EditMeasurement): boolean =>
  ownWords > 0 || plain.length > 0 || SCALES.some((scale) => shifts?.[scale]);

/** The user accepted the draft's tone. Its habits and its want of figures are the writer's and the resume's. */
export function lessonFromAcceptance(draft: StyleMeasurement, edit: EditMeasurement): Lesson {
  const evidence = { ...draft.evidence, usesMetrics: draft.summary.usesMetrics };
  const lesson = lessonFromWriting({ ...draft, habits: NO_HABITS, evidence }, 0);
  if (!isEdited(edit)) return { ...lesson, weight: UNTOUCHED_WEIGHT };
  // What they left standing bears out the style that it was written in, and moves nothing.
  return { ...lesson, weight: EDITED_AROUND_WEIGHT, shifts: edit.shifts && {} };
}

/**
 * Lets a lesson move a profile only the way that the edit moved the draft. A writer does not hit a profile's numbers:
 * asked for a formality of 0.6 it may give 0.75, and a user who brings that down to 0.7 wants less than 0.6, not more.
 */
export function alongEdit(lesson: Lesson, { descriptors, habits }: Profile): Lesson {
  const { shifts } = lesson;
  if (!shifts) return lesson;
  const [summary, evidence] = [{ ...lesson.summary }, { ...lesson.evidence }];
  const [held, seen] = [stylePositions(descriptors), stylePositions(summary)];
  for (const key of DESCRIPTORS) {
    const shift = shifts[key] ?? 0;
    const goesAlong = evidence[key] && (seen[key] - held[key]) * shift > 0;
    if (isScale(key)) {
      const step = Math.max(Math.abs(shift), goesAlong ? Math.abs(seen[key] - held[key]) : 0);
      summary[key] = toScale(held[key] + Math.sign(shift) * step);
      evidence[key] ||= shift !== 0;
      continue;
    }
    // A full sample's worth of their own words speaks for itself, wherever the edit does not gainsay it.
    const standsAlone = shift === 0 && lesson.ownWords >= MIN_SAMPLE_WORDS;
    if (!goesAlong && !standsAlone && seen[key] !== held[key]) {
      Object.assign(summary, { [key]: descriptors[key] });
      evidence[key] = false;
    }
  }
  const against = HABITS.filter((habit) => habitShift(habits, lesson.habits, habit) * (shifts[habit] ?? 0) < 0);
  return { ...lesson, summary, evidence, habits: withoutHabits(lesson.habits, against) };
}
