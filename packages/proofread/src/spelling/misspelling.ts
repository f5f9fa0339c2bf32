import type { Problem, Range } from "@sincerely/core";
import { isDialectPair } from "@sincerely/english";
import { languageProblem, withCapitalOf } from "../problems/language-problem";
import { mayBeMeant } from "./may-be-meant";
import { rebuilt } from "./misbuilt";
import { rankGuesses } from "./rank";

const MAX_SUGGESTIONS = 3;
// Up to this cost a guess is one ordinary slip away. A long word has room for more.
const ONE_SLIP = 1.05;
const TWO_SLIPS = 1.85;
const THREE_SLIPS = 2.3;
const LONG_WORD = 6;
const LONGER_WORD = 9;

export type Misspelling = Range & { word: string; harpers: string[] };

/**
 * A word that Harper does not know. `spelling` is safe to correct unasked; `unknown-word` may be a name or a term of the
 * trade. Null when no word is near it, since it is then more likely such a term than a slip.
 */
export function explainMisspelling(text: string, found: Misspelling, ownWords: ReadonlySet<string>): Problem | null {
  const { word, harpers } = found;
  // Not a word with digits, inner capitals or accents, nor a lone letter or a split-off "n't".
  if (/^(?:.|n['’]t)$|\d|.\p{Lu}/u.test(word) || /[^a-z'’]/i.test(word)) return null;

  const regular = rebuilt(word.toLowerCase());
  const respelt = harpers.find((other) => isDialectPair(word, other)) ?? (regular && withCapitalOf(word, regular));
  if (respelt) return languageProblem(text, found, "spelling", `Did you mean “${respelt}”?`, [respelt]);

  const reach = word.length >= LONGER_WORD ? THREE_SLIPS : word.length >= LONG_WORD ? TWO_SLIPS : ONE_SLIP;
  const guesses = rankGuesses(word, harpers, ownWords).filter(({ cost }) => cost <= reach + ONE_SLIP / 2);
  const [best] = guesses;
  const isCapitalised = /^\p{Lu}/u.test(word);
  if (!best || (best.cost > ONE_SLIP && (isCapitalised || !best.isCommon))) return null;

  const isSure = best.cost <= reach && !mayBeMeant(word, best);
  const suggestions = guesses.slice(0, MAX_SUGGESTIONS).map((guess) => withCapitalOf(word, guess.word));
  const message = isSure ? `Did you mean “${suggestions[0]}”?` : `“${word}” is not in the dictionary.`;
  return languageProblem(text, found, isSure ? "spelling" : "unknown-word", message, suggestions);
}
