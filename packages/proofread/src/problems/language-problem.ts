import { type LanguageRule, type Problem, type Range, type RuleId, withQuote } from "@sincerely/core";
import { upperFirst, wordsOf } from "@sincerely/english";

/** A warning, always: the user knows their own words better than a checker does. */
export const languageProblem = (
  text: string,
  range: Range,
  rule: LanguageRule,
  message: string,
  suggestions: string[],
): Problem => ({ category: "language", rule, severity: "warning", ...withQuote(text, range), message, suggestions });

export const withCapitalOf = (model: string, word: string): string =>
  /^\p{Lu}/u.test(model) && model !== "I" ? upperFirst(word) : word;

const figuresIn = (text: string) => text.match(/\d+(?:[.,]\d+)*/g)?.join(" ");

const PREPOSITION = /^(?:of|in|on|at|to|for|with|by|from|about|through)$/;

/** Harper takes any "it's" before a noun for "its", and so faults "it's time I led". */
export function mayBeItIs({ rule, start, end }: Problem, text: string): boolean {
  if (rule !== "its-possessive") return false;
  const [before = ""] = wordsOf(text.slice(0, start)).slice(-1);
  return !PREPOSITION.test(before) && wordsOf(text.slice(end))[0] !== "own";
}

// A word may be a term or a name, and two words may mean what their compound does not: "country house work".
const UNSAFE_RULES: readonly RuleId[] = ["unknown-word", "name", "compound-nouns"];

/** The correction to make without asking, if there is one. It never touches a figure or a word that may be a name. */
export function safeFix(problem: Problem, text = ""): string | undefined {
  const { rule, quote, suggestions } = problem;
  const [first] = suggestions;
  const isSafe =
    first !== undefined &&
    !UNSAFE_RULES.includes(rule) &&
    !mayBeItIs(problem, text) &&
    figuresIn(quote) === figuresIn(first);
  return isSafe ? first : undefined;
}
