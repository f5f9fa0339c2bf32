import { type Habit, type Habits, withoutHabits } from "./habits";
import { DESCRIPTORS, type Descriptor, NEUTRAL_STYLE, type StyleOverrides, type WritingStyleSummary } from "./summary";

/** A fingerprint as the interface and the writers see it. */
export type WritingStyleView = {
  /** What drafts follow: the overrides over what was learned. Null until there is either. */
  descriptors: WritingStyleSummary | null;
  learned: WritingStyleSummary | null;
  overrides: StyleOverrides;
  /** Those that nothing has shown and nobody has set. They hold the neutral value, and must not be shown as learned. */
  unknown: Descriptor[];
  /** Without any that would undo an override. */
  habits: Habits;
  /** Whether approvals teach the fingerprint. */
  learning: boolean;
  sampleCount: number;
  /** From 0 to 1. */
  confidence: number;
};

// About 250 words of the user's own, written in a consistent style.
const SETTLED_CONFIDENCE = 0.5;

export const isStillLearning = ({ confidence }: Pick<WritingStyleView, "confidence">): boolean =>
  confidence < SETTLED_CONFIDENCE;

export const effectiveStyle = (
  learned: WritingStyleSummary | null,
  overrides: StyleOverrides,
): WritingStyleSummary | null =>
  learned || Object.keys(overrides).length > 0 ? { ...NEUTRAL_STYLE, ...learned, ...overrides } : null;

/** The habits through which a writer carries out each descriptor. */
const HABITS_UNDER: Partial<Record<Descriptor, Habit[]>> = {
  formality: ["contractions", "exclamations", "greeting", "signOff"],
  warmth: ["exclamations", "signOff"],
  avgSentenceLen: ["sentenceWords", "commas", "semicolons"],
  structurePref: ["paragraphSentences"],
};

/** Drops each habit that could undo an override. Having no exclamation marks or semicolons undoes none. */
export function effectiveHabits(habits: Habits, overrides: StyleOverrides): Habits {
  const overridden = DESCRIPTORS.filter((descriptor) => overrides[descriptor] !== undefined);
  const isAbstaining = (habit: Habit) => (habit === "exclamations" || habit === "semicolons") && habits[habit] === 0;
  const rivals = overridden.flatMap((descriptor) => HABITS_UNDER[descriptor] ?? []);
  return withoutHabits(
    habits,
    rivals.filter((habit) => !isAbstaining(habit)),
  );
}
