import type { Fact, Problem, ProblemCategory } from "@sincerely/core";

export const CATEGORY_LABELS: Record<ProblemCategory, string> = {
  fact: "Facts",
  form: "Form",
  voice: "Voice",
  language: "Language",
};

/** A matter of taste, which is shown more quietly than a fault. */
export const isAdvice = ({ category, severity }: Problem): boolean => category === "voice" && severity === "warning";

/** A claim that only the user can settle, so it is put to them as a question. */
export const isDoubt = ({ category, severity }: Problem): boolean => category === "fact" && severity === "warning";

export const describeProblem = (problem: Problem): string =>
  isDoubt(problem) && !problem.message.includes("?") ? `${problem.message} Is it true?` : problem.message;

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

export const factsWithIds = <Known extends Fact>(facts: readonly Known[], ids: readonly string[]): Known[] =>
  ids.flatMap((id) => facts.find((fact) => fact.id === id) ?? []);
