import type { Problem } from "@sincerely/core";
import { languageProblem, withCapitalOf } from "../problems/language-problem";
import { GRAMMAR_RULES } from "./grammar";
import { SLIPS } from "./slips";
import { tagSentences, wordPattern } from "./tagging";

const COMPILED = GRAMMAR_RULES.map((rule) => ({ ...rule, pattern: wordPattern(rule.match) }));

/** The common slips that Harper misses. */
export function findSlips(text: string): Problem[] {
  const wrongWords = SLIPS.flatMap(([pattern, correction, message]) =>
    [...text.matchAll(pattern)].map(({ 1: wrong = "", indices }) => {
      const [start = 0, end = 0] = indices?.[1] ?? [];
      const right = withCapitalOf(wrong, typeof correction === "string" ? correction : correction(wrong));
      return languageProblem(text, { start, end }, "wrong-word", message ?? `Did you mean “${right}”?`, [right]);
    }),
  );

  const grammar = tagSentences(text).flatMap(({ code, words }) =>
    COMPILED.flatMap(({ rule, pattern, message, correct }) =>
      [...code.matchAll(pattern)].flatMap(({ indices }) => {
        const range = words.get(indices?.[1]?.[0] ?? -1);
        const wrong = range ? text.slice(range.start, range.end) : "";
        const right = wrong && correct(wrong.toLowerCase());
        const isChange = range && right && right !== wrong.toLowerCase();
        return isChange ? [languageProblem(text, range, rule, message, [withCapitalOf(wrong, right)])] : [];
      }),
    ),
  );
  return [...wrongWords, ...grammar];
}
