import type { Fact, Problem, ProblemCategory, Range } from "@sincerely/core";
import { splitSentences } from "@sincerely/prose";

export const CATEGORY_LABELS: Record<ProblemCategory, string> = {
  fact: "Facts",
  form: "Form",
  voice: "Voice",
  language: "Language",
};

/** A matter of taste, which is shown more quietly than a fault. */
export const isAdvice = ({ category, severity }: Problem): boolean => category === "voice" && severity === "warning";

/** A word that the user's dictionary could hold. */
export const isUnknownWord = ({ rule }: Problem): boolean => ["spelling", "unknown-word", "name"].includes(rule);

export const describeSuggestion = (suggestion: string): string =>
  suggestion.trim() ? `Change to “${suggestion}”` : "Remove it";

/** Where the user would look for a fact. */
export function placeOf({ kind, position, section }: Fact): string {
  if (kind === "note") return "Added by you";
  const within = kind === "achievement" ? (position?.employer ?? position?.title) : section;
  return within ? `Your resume, ${within}` : "Your resume";
}

export const factsWithIds = (facts: readonly Fact[], ids: readonly string[]): Fact[] =>
  ids.flatMap((id) => facts.find((fact) => fact.id === id) ?? []);

/** The whole of the sentence, or sentences, that a range touches. */
export const sentenceAround = (text: string, { start, end }: Range): string =>
  splitSentences(text)
    .filter((sentence) => sentence.start < end && sentence.end > start)
    .map((sentence) => sentence.text)
    .join(" ");
