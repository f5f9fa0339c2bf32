import type { Problem, Range } from "@sincerely/core";
import { isDialectPair } from "@sincerely/english";
import nlp from "compromise";
import { languageProblem, withCapitalOf } from "../problems/language-problem";
import { type Guess, isCommonWord, rankGuesses } from "./rank";

// Only these run into the next word by accident. Two nouns run together may be a term: "chargeback", "datastore".
const SMALL_WORD =
  /^(?:a(?=lot|few|bit|little)|as(?=well)|at(?=least)|all(?=day|the)|in(?=fact|many|order|front|spite|the)|of(?=course|the)|each(?=other)|thank(?=you))/;

function irregularPast(word: string): string | undefined {
  const verb = [word.replace(/(.)\1ed$/, "$1"), word.slice(0, -2), word.slice(0, -1)].find(isCommonWord);
  if (!verb) return undefined;
  const parsed = nlp(verb);
  parsed.tag("Verb");
  const [forms] = parsed.verbs().conjugate() as { Infinitive?: string; PastTense?: string }[];
  const past = forms?.Infinitive === verb ? forms.PastTense : undefined;
  return past && !past.endsWith("ed") && isCommonWord(past) ? past : undefined;
}

/** A word put together by a rule that does not hold for it: "dealed", "familys", "ofcourse". */
export function rebuilt(word: string): string | undefined {
  const [small] = SMALL_WORD.exec(word) ?? [];
  if (small && isCommonWord(word.slice(small.length))) return `${small} ${word.slice(small.length)}`;
  const plural = word.replace(/(?<=[^aeiou])ys$/, "ies");
  if (plural !== word && isCommonWord(plural)) return plural;
  return word.endsWith("ed") ? irregularPast(word) : undefined;
}

const JOINS_BY_ACCIDENT = /\b(?:an?|the|of|to|in|at|as|and|is|are|was|be|it|i|my|we|you|for|that|this|not|each|so)\b/i;

/** Whether a suggestion would split or join what may be a term of the trade: "chargebacks", "cron jobs". */
export function respacesTerm({ rule, quote, suggestions: [first = ""] }: Problem): boolean {
  if (rule === "split-words") return !JOINS_BY_ACCIDENT.test(first);
  const isJoin = first !== quote && first === quote.replaceAll(" ", "");
  return isJoin && !isCommonWord(first.toLowerCase()) && !quote.toLowerCase().split(" ").every(isCommonWord);
}

// Almost any string this short is one slip from some word, so only an everyday word is a safe guess: "teh", not "cron".
const SHORT_WORD = 4;
const EVERYDAY_RANK = 2000;
// A word this common is the likelier reading after one slip of any kind.
const COMMONEST_RANK = 130;
const ANY_SLIP = 1.05;
const FAMILIAR_RANK = 8000;
// Below this cost a slip is one that spellers make: a vowel, a doubling, a swap or a letter left out.
const USUAL_SLIP = 0.85;
const TELLING_LENGTH = 8;
// Past this, too much of the word has changed: "pytest" is not "patent".
const MAX_COST_A_LETTER = 0.18;
const PREFIX = /^(?:re|un|up|de|pre|sub|co|non|multi|micro|over|under|out|off|on)(?=.{5})/;
const ENDING = /(?:ed|ing|ly|s)$/;

const lettersIn = (word: string) => [...word].sort().join("");
const consonantsIn = (word: string) => word.replace(/[aeiouy]/g, "").replace(/(.)\1/g, "$1");

/** Whether an unknown word may be a name or a term of the trade, so that the best guess must not replace it unasked. */
function mayBeMeant(typed: string, { word, cost, rank, isCommon }: Guess): boolean {
  const [lower, guess] = [typed.toLowerCase(), word.toLowerCase()];
  if (lower === guess) return false;
  const isUsualSlip = cost <= USUAL_SLIP;
  const isShort = lower.length <= SHORT_WORD;

  // Brands are respelt words: "Lyft", "Marketo".
  if (lower !== typed && (!isCommon || (isShort ? lettersIn(lower) !== lettersIn(guess) : lower.startsWith(guess))))
    return true;
  if (rank <= COMMONEST_RANK && cost <= ANY_SLIP) return false;
  // A loan word often ends as no English word does: "commis" is not "commit".
  if (rank > EVERYDAY_RANK && lower.slice(0, -1) === guess.slice(0, -1) && /[^aeiouy]$/.test(lower)) return true;
  if (isShort) return rank > EVERYDAY_RANK || !isUsualSlip;
  if (!isCommon) return !isUsualSlip || lower.length < TELLING_LENGTH;
  if (isUsualSlip)
    return rank > FAMILIAR_RANK && lower.length < TELLING_LENGTH && lettersIn(lower) !== lettersIn(guess);

  // "Upselling" and "heartedly" are built of real words, and the guess is another word altogether.
  const isBuilt = [PREFIX, ENDING].some((affix) => affix.test(lower) && isCommonWord(lower.replace(affix, "")));
  if (consonantsIn(lower) === consonantsIn(guess)) return false;
  return isBuilt || (cost / lower.length > MAX_COST_A_LETTER && rank > EVERYDAY_RANK);
}

const MAX_SUGGESTIONS = 3;
// Up to this cost a guess is one ordinary slip away. A long word has room for more.
const ONE_SLIP = 1.05;
const TWO_SLIPS = 1.85;
const THREE_SLIPS = 2.3;
const LONG_WORD = 6;
const LONGER_WORD = 9;

type Misspelling = Range & { word: string; harpers: string[] };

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
