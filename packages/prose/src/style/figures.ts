import { countSpelledFigures, FOLLOWS_A_LABEL, LABELS_A_NUMBER, LENGTH_OF_SERVICE } from "./cues/results";
import type { PassageSentence } from "./passage";

const WITH_UNIT = /[$€£¥₹]\d|\d[%€]|^\W?\d[\d.,]*(?:[x×kKMB]|bn|ms|[GT]B)\+?\W?$/;
const PLAIN_NUMBER = /^[(~]?\d+(?:[.,]\d+)*\+?(?:-[a-z]+)?$/;
const YEAR = /^\W?(?:19|20)\d\d$/;
const CLOSED_NUMBER = /^\d[\d.,]*[.,;]$/;
const LEADS_TO_AN_AMOUNT = /^(?:of|by|to)$/;

function isFigure(word: string, before = "", after = "", beforeIsInside = true): boolean {
  if (WITH_UNIT.test(word)) return true;
  if (CLOSED_NUMBER.test(word)) return LEADS_TO_AN_AMOUNT.test(before) && !YEAR.test(word.slice(0, -1));
  if (!PLAIN_NUMBER.test(word) || YEAR.test(word)) return false;
  if (LENGTH_OF_SERVICE.test(word) || LENGTH_OF_SERVICE.test(after)) return false;
  // "Python 3.11" and "Terminal 5" are names.
  const followsName = beforeIsInside && /^\p{Lu}\p{L}+$/u.test(before);
  return !followsName && !LABELS_A_NUMBER.test(before) && !FOLLOWS_A_LABEL.test(after) && /^\p{L}/u.test(after);
}

/** Numbers that say how much or how many. Dates, times, phone numbers and versions are not figures. */
export const countFigures = ({ words, folded }: PassageSentence): number =>
  countSpelledFigures(folded) +
  words.filter((word, index) => isFigure(word, words[index - 1], words[index + 1], index > 1)).length;
