import {
  formalityOfSignOff,
  type Habit,
  type Habits,
  NEUTRAL_STYLE,
  nudgeSignOff,
  type StyleOverrides,
  type WritingStyleSummary,
  withoutHabits,
} from "@sincerely/core";
import { sentenceLengthOf } from "./measurement";

/** With no habit to go by, a letter has contractions below this formality. */
export const CONTRACTIONS_BELOW = 0.55;
// The formalities from which such a letter has "Hello" and "Dear", and "Best regards" and "Sincerely".
const GREETINGS_FROM = [0.3, 0.6];
const SIGN_OFFS_FROM = [0.45, 0.6];
const GREETING_LEVELS = { hey: -1, hi: 0, name: 0, hello: 1, dear: 2 };
// A sign-off is the user's own until the warmth that they set is plainly not its own.
const RESERVED_BELOW = 0.45;
const WARM_FROM = 0.75;

/** The habits that would hold a letter back from this formality, coming from the learned one. */
function againstFormality(habits: Habits, formality: number, learned: number): Habit[] {
  const { contractions, exclamations, greeting, signOff } = habits;
  const levelBy = (steps: number[]) => steps.filter((from) => formality >= from).length;
  // How much more formal the letter would be without each.
  const gains: [Habit, number][] = [
    ["contractions", contractions === null ? 0 : contractions - Number(formality < CONTRACTIONS_BELOW)],
    ["exclamations", formality >= NEUTRAL_STYLE.formality ? (exclamations ?? 0) : 0],
    ["greeting", greeting && greeting !== "none" ? levelBy(GREETINGS_FROM) - GREETING_LEVELS[greeting] : 0],
    ["signOff", signOff && signOff !== "none" ? levelBy(SIGN_OFFS_FROM) - formalityOfSignOff(signOff) : 0],
  ];
  return gains.filter(([, gain]) => gain * (formality - learned) > 0).map(([habit]) => habit);
}

function withWarmth(habits: Habits, warmth: number, learned: number): Habits {
  const isReserved = warmth < Math.min(learned, RESERVED_BELOW);
  if (!isReserved && !(warmth > learned && warmth >= WARM_FROM)) return habits;
  const { signOff, exclamations } = habits;
  return {
    ...habits,
    exclamations: isReserved && exclamations ? null : exclamations,
    signOff: signOff && signOff !== "none" ? nudgeSignOff(signOff, isReserved ? "less-warm" : "more-warm") : signOff,
  };
}

/**
 * The habits that drafts follow under these overrides. One gives way only where the letter then goes further in the
 * direction that the user moved their `learned` style, so no override takes a letter the other way.
 */
export function effectiveHabits(
  habits: Habits,
  { formality, warmth, avgSentenceLen }: StyleOverrides,
  learned: WritingStyleSummary | null = null,
): Habits {
  const from = learned ?? NEUTRAL_STYLE;
  const hasOtherLength = avgSentenceLen && sentenceLengthOf(habits.sentenceWords ?? 0) !== avgSentenceLen;
  const kept = withoutHabits(habits, [
    ...(formality === undefined ? [] : againstFormality(habits, formality, from.formality)),
    ...(hasOtherLength ? (["sentenceWords"] as const) : []),
  ]);
  return warmth === undefined ? kept : withWarmth(kept, warmth, from.warmth);
}
