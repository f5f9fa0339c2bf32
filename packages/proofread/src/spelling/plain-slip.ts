import { isDialectPair } from "@sincerely/english";
import { isCommonWord, rankOf } from "./rank";
import { slipCost } from "./slip-cost";

// The most that a slip may cost, by the word's length. A short word is one vowel away from many, names among them.
const REACH = [
  { letters: 9, cost: 1.55 },
  { letters: 6, cost: 0.85 },
  { letters: 3, cost: 0.65 },
];

// A short word that is near only a rare one is more likely a term of the trade: "brodo" is no slip for "brood".
const SHORT = { letters: 5, rarest: 10_000 };

// A word built of a real one may be a term that the dictionary lacks, so only a doubled letter counts against it.
const AFFIXES = [/^(?:re|un|de|pre|non|sub)/, /(?:er|ment|able|ing|ed|s)$/];
const undoubled = (word: string) => word.replace(/(.)\1/g, "$1");

/** Whether `typed` can hardly be anything but a slip for `meant`. Another country's spelling is no slip. */
export function isPlainSlip(typed: string, meant: string): boolean {
  const [from, to] = [typed.toLowerCase(), meant.toLowerCase()];
  if (isDialectPair(from, to) || (from.length <= SHORT.letters && from !== to && rankOf(to) > SHORT.rarest))
    return false;
  const isBuilt = AFFIXES.some((affix) => affix.test(from) && isCommonWord(from.replace(affix, "")));
  if (isBuilt) return undoubled(from) === undoubled(to);
  const reach = REACH.find(({ letters }) => from.length >= letters)?.cost ?? 0;
  return from[0] === to[0] && slipCost(from, to) <= reach;
}
