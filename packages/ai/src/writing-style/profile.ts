import {
  DESCRIPTORS,
  type DraftKind,
  type Habit,
  type HabitState,
  type Habits,
  isScale,
  type KindOffset,
  type Lesson,
  type MergeState,
  NEUTRAL_STYLE,
  NO_HABITS,
  sumOf,
  toScale,
  type WritingStyleSummary,
} from "@sincerely/core";
import type { Fingerprint } from "@sincerely/db";
import { mergeFingerprint, stateAfterSteady } from "./merge";
import { mergeHabits, NO_HABIT_STATE } from "./merge-habits";

/** The part of a fingerprint that learning changes. */
export type Learned = Pick<Fingerprint, "descriptors" | "mergeState" | "habits" | "offsets">;

export type Profile = { descriptors: WritingStyleSummary; habits: Habits };

// The general profile is the voice of the user's letters and samples. Every other kind is an offset from it.
const GENERAL_KIND: DraftKind = "cover-letter";
// These belong to the person and not to the occasion, so any kind of draft teaches them for all.
const PERSONAL_HABITS: readonly Habit[] = ["dashes", "semicolons", "spelling"];

/** The general profile with this kind's offset, before any override. */
export function profileFor({ descriptors, habits, offsets }: Learned, kind: DraftKind = GENERAL_KIND): Profile | null {
  const offset = offsets[kind];
  const general = habits?.values ?? NO_HABITS;
  if (!offset) return descriptors && { descriptors, habits: general };
  const base = descriptors ?? NEUTRAL_STYLE;
  const shifted = DESCRIPTORS.filter(isScale).map((scale) => [scale, toScale(base[scale] + offset.shifts[scale])]);
  const known = Object.entries(offset.habits.values).filter(([, value]) => value !== null);
  return {
    descriptors: { ...base, ...offset.choices, ...Object.fromEntries(shifted) },
    habits: { ...general, ...Object.fromEntries(known) },
  };
}

const foldDescriptors = (from: WritingStyleSummary | null, state: MergeState | null, lesson: Lesson) =>
  mergeFingerprint(from, lesson.summary, 0, { ...lesson, state });

const foldHabits = (state: HabitState | null | undefined, lesson: Lesson, counts: (habit: Habit) => boolean) =>
  mergeHabits(state ?? NO_HABIT_STATE, lesson.habits, (habit) =>
    counts(habit) ? (lesson.weights?.[habit] ?? lesson.weight) : 0,
  );

function teachOffset(learned: Learned, lesson: Lesson, kind: DraftKind): KindOffset {
  const offset = learned.offsets[kind];
  const general = learned.descriptors ?? NEUTRAL_STYLE;
  const from = profileFor(learned, kind)?.descriptors ?? null;
  // A new offset starts from the general profile, held as firmly as one sample would hold it.
  const start = offset?.state ?? stateAfterSteady(general, learned.mergeState?.words ? 1 : 0);
  const { descriptors, state } = foldDescriptors(from, start, lesson);
  const departures = DESCRIPTORS.filter((key) => !isScale(key) && descriptors[key] !== general[key]);
  return {
    shifts: {
      formality: descriptors.formality - general.formality,
      warmth: descriptors.warmth - general.warmth,
      hedging: descriptors.hedging - general.hedging,
    },
    choices: Object.fromEntries(departures.map((key) => [key, descriptors[key]])),
    habits: foldHabits(offset?.habits, lesson, (habit) => !PERSONAL_HABITS.includes(habit)),
    state,
  };
}

/** Folds a lesson into the general profile, or into the offset of the kind of draft that it came from. */
export function teach(learned: Learned, lesson: Lesson, kind: DraftKind = GENERAL_KIND): Learned {
  if (kind === GENERAL_KIND) {
    const { descriptors, state } = foldDescriptors(learned.descriptors, learned.mergeState, lesson);
    return {
      descriptors,
      mergeState: state,
      habits: foldHabits(learned.habits, lesson, () => true),
      offsets: learned.offsets,
    };
  }
  return {
    descriptors: learned.descriptors ?? NEUTRAL_STYLE,
    mergeState: learned.mergeState ?? stateAfterSteady(NEUTRAL_STYLE, 0),
    habits: foldHabits(learned.habits, lesson, (habit) => PERSONAL_HABITS.includes(habit)),
    offsets: { ...learned.offsets, [kind]: teachOffset(learned, lesson, kind) },
  };
}

/** The merge states that a kind's profile rests on. */
export const statesBehind = ({ mergeState, offsets }: Learned, kind: DraftKind = GENERAL_KIND): MergeState[] =>
  [mergeState, offsets[kind]?.state].filter((state) => state !== null && state !== undefined);

// With this many of the user's own words, about a cover letter's worth, confidence is near two thirds.
const TELLING_WORDS = 300;

/** Grows with the amount of the user's own writing, and falls when it disagrees with itself. */
export function confidenceIn(states: readonly Pick<MergeState, "words" | "disagreement">[]): number {
  const words = sumOf(states, (state) => state.words);
  if (words === 0) return 0;
  const disagreement = sumOf(states, (state) => state.disagreement * state.words) / words;
  return toScale((1 - Math.exp(-words / TELLING_WORDS)) * (1 - disagreement));
}
