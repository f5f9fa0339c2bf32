import { type Guess, isCommonWord } from "./rank";

// Almost any string this short is one slip from some word, so only an everyday word is a safe guess: "teh", not "cron".
const SHORT_WORD = 4;
const EVERYDAY_RANK = 2000;
// A word this common is the likelier reading after one slip of any kind.
const COMMONEST_RANK = 130;
const ANY_SLIP = 1.05;
const FAMILIAR_RANK = 8000;
// Below this cost a slip is one that spellers make: a vowel, a doubling, a swap or a letter left out.
const USUAL_SLIP = 0.85;
const LONG_WORD = 8;
// Past this, too much of the word has changed: "pytest" is not "patent".
const MAX_COST_A_LETTER = 0.18;
const PREFIX = /^(?:re|un|up|de|pre|sub|co|non|multi|micro|over|under|out|off|on)(?=.{5})/;
const ENDING = /(?:ed|ing|ly|s)$/;

const lettersIn = (word: string) => [...word].sort().join("");
const consonantsIn = (word: string) => word.replace(/[aeiouy]/g, "").replace(/(.)\1/g, "$1");

/** Whether an unknown word may be a name or a term of the trade, so that the best guess must not replace it unasked. */
export function mayBeMeant(typed: string, { word, cost, rank, isCommon }: Guess): boolean {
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
  if (!isCommon) return !isUsualSlip || lower.length < LONG_WORD;
  if (isUsualSlip) return rank > FAMILIAR_RANK && lower.length < LONG_WORD && lettersIn(lower) !== lettersIn(guess);

  // "Upselling" and "heartedly" are built of real words, and the guess is another word altogether.
  const isBuilt = [PREFIX, ENDING].some((affix) => affix.test(lower) && isCommonWord(lower.replace(affix, "")));
  if (consonantsIn(lower) === consonantsIn(guess)) return false;
  return isBuilt || (cost / lower.length > MAX_COST_A_LETTER && rank > EVERYDAY_RANK);
}
