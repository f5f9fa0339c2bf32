import { type CheckRule, type Habits, sumOf, type WritingStyleSummary } from "@sincerely/core";
import { countWords, measureStyle } from "@sincerely/prose";
import type { Finding, Source, Voice } from "../findings/finding";

export type Fingerprint = { style: WritingStyleSummary; habits: Habits };

const TYPICAL_WORDS = { short: 11, medium: 17, long: 25 } as const;

export const usualSentenceWords = ({ style, habits }: Fingerprint): number =>
  habits.sentenceWords ?? TYPICAL_WORDS[style.avgSentenceLen];

type SourcedText = { text: string; sources: readonly Source[] };

/** `size` is in steps: at 1 a reader who knows the user would notice. */
type Gap = { size: number; reason: string };

const NOTICEABLE = { formality: 0.2, warmth: 0.25, hedging: 0.35, lengthRatio: 1.45, contractions: 0.45 };
// Each noticeable gap takes about an eighth off, and no single one takes more than about half.
const COST_OF_A_STEP = 0.13;
const LARGEST_STEP = 2.5;
// Naming a job and asking for it measures about this formal in the most casual words, so no draft is held to less.
const LEAST_LETTER_FORMALITY = 0.35;
// Two sentences, with a greeting and a name.
const FEWEST_WORDS_TO_JUDGE = 25;

const FLAGGED: Partial<Record<CheckRule, (count: number) => string>> = {
  "stock-phrase": (count) => (count === 1 ? "One stock phrase" : `${count} stock phrases`),
  "never-use": (count) => (count === 1 ? "A word that you never use" : `${count} words that you never use`),
  dash: () => "Dashes, which you hardly use",
  semicolon: () => "Semicolons, which you hardly use",
  exclamation: () => "Exclamation marks, which you hardly use",
};

const gap = (difference: number, step: number, more: string, less: string): Gap => ({
  size: Math.abs(difference) / step,
  reason: difference > 0 ? more : less,
});

function measuredGaps(text: string, user: Fingerprint): Gap[] {
  const { summary, habits, evidence } = measureStyle(text);
  const usual = {
    ...user.style,
    formality: Math.max(user.style.formality, Math.min(LEAST_LETTER_FORMALITY, summary.formality)),
  };
  const scale = (name: "formality" | "warmth" | "hedging", more: string, less: string) =>
    evidence[name] ? [gap(summary[name] - usual[name], NOTICEABLE[name], more, less)] : [];
  const gaps = [
    ...scale("formality", "More formal than you write", "More casual than you write"),
    ...scale("warmth", "Warmer than you write", "Cooler than you write"),
    ...scale("hedging", "More tentative than you write", "More direct than you write"),
  ];
  if (habits.sentenceWords !== null) {
    const ratio = Math.log(habits.sentenceWords / Math.max(1, usualSentenceWords(user)));
    gaps.push(
      gap(ratio, Math.log(NOTICEABLE.lengthRatio), "Longer sentences than yours", "Shorter sentences than yours"),
    );
  }
  if (habits.contractions !== null && user.habits.contractions !== null) {
    const difference = habits.contractions - user.habits.contractions;
    gaps.push(
      gap(difference, NOTICEABLE.contractions, "More contractions than you use", "Fewer contractions than you use"),
    );
  }
  return gaps;
}

/** A resume's wording is stiffer and longer than its author's, so a gap counts only as far as the rest shows it too. */
function gapsBeyondFacts({ text, sources }: SourcedText, user: Fingerprint): Gap[] {
  const whole = measuredGaps(text, user);
  const rest = [...sources, { start: text.length }]
    .map(({ start }, index) => text.slice(sources[index - 1]?.end ?? 0, start))
    .join("");
  if (sources.length === 0 || countWords(rest) < FEWEST_WORDS_TO_JUDGE) return whole;
  const own = measuredGaps(rest, user);
  return whole.map(({ size, reason }) => ({
    reason,
    size: Math.min(size, own.find((other) => other.reason === reason)?.size ?? 0),
  }));
}

const flaggedGaps = (findings: readonly Finding[]): Gap[] =>
  Object.entries(FLAGGED).flatMap(([rule, describe]) => {
    const count = findings.filter((finding) => finding.rule === rule).length;
    return count > 0 ? [{ size: Math.sqrt(count), reason: describe(count) }] : [];
  });

/** How near a draft is to the user's voice, and what sets it apart, the largest difference first. */
export function judgeNearness(draft: SourcedText, user: Fingerprint, findings: readonly Finding[]): Voice {
  const gaps = [...gapsBeyondFacts(draft, user), ...flaggedGaps(findings)].sort((a, b) => b.size - a.size);
  const distance = sumOf(gaps, ({ size }) => Math.min(size, LARGEST_STEP) ** 2);
  return {
    nearness: Math.round(100 * Math.exp(-COST_OF_A_STEP * distance)) / 100,
    reasons: gaps.filter(({ size }) => size >= 1).map(({ reason }) => reason),
  };
}
