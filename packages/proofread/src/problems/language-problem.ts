import { type LanguageRule, type Problem, type Range, withQuote } from "@sincerely/core";
import { upperFirst } from "@sincerely/english";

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

/** The correction to make without asking, if there is one. It never touches a figure or a word that may be a name. */
export function safeFix({ rule, quote, suggestions: [first] }: Problem): string | undefined {
  const isSafe =
    first !== undefined && rule !== "unknown-word" && rule !== "name" && figuresIn(quote) === figuresIn(first);
  return isSafe ? first : undefined;
}
