// Lengths have a fixed form, so code reads them.
import type { LengthLimit } from "@sincerely/core";
import { countWords, lengthIn } from "@sincerely/prose";

const LIMIT = /\b(\d{1,2},\d{3}|\d{2,5})[ -]?(w(?:or?)?ds?|w\b|char(?:acter)?s?)\b/i;

export function limitIn(message: string): LengthLimit | undefined {
  const [, max, unit = ""] = LIMIT.exec(message) ?? [];
  return max ? { max: Number(max.replace(",", "")), unit: /^w/i.test(unit) ? "words" : "characters" } : undefined;
}

/** The message without its limit and the words that go with one. */
export const withoutLimit = (message: string): string =>
  message.replace(new RegExp(`(?:[a-z]+:? ){0,3}${LIMIT.source}(?: or (?:less|fewer)| max\\w*| limit)?`, "gi"), "");

const AMOUNT = "\\d[\\d,]{0,6}[ -]?(?:words?|char(?:acter)?s?)";
const ROUGHLY = "(?:about |around |roughly |like |another |at least )?";
const DIFFERENCE = new RegExp(
  `\\b(?:by|cut|trim|remove|drop|lose|delete|add|(?:take|cut) (?:out|off)|shave(?: off)?) ${ROUGHLY}${AMOUNT}|${AMOUNT} (?:shorter|fewer|less|over|off|longer|more|too (?:long|many))\\b`,
  "i",
);
// "From 300 words to 200", "150-200 words", "under 200": in a request about length, a bare figure counts words.
const FIGURE = /(?<![\d.,$£€])(\d{1,2},\d{3}|\d{2,5})(?![\d%]| ?percent)/gi;
const PERCENT = /(\d{1,2}) ?(?:%|percent)/i;
const FRACTION = /\b(?:(hal(?:f|ve))\b(?! an? page| page)|a third\b|(a quarter)\b)/i;
// A fifth is a change that one can see, and it leaves room to ask again.
const USUAL_SHARE = 0.2;

/** The length that a request for a shorter or longer text asks for. `isStated` is false when it gives no measure. */
export function askedLength(ask: string, text: string, direction: -1 | 1): LengthLimit & { isStated: boolean } {
  const difference = limitIn(DIFFERENCE.exec(ask)?.[0] ?? "");
  if (difference) {
    const { max, unit } = difference;
    return { max: Math.max(1, lengthIn(unit, text) + direction * max), unit, isStated: true };
  }
  const figures = [...ask.matchAll(FIGURE)].map(([, digits = ""]) => Number(digits.replace(",", "")));
  if (figures.length > 0) {
    const max = direction < 0 ? Math.min(...figures) : Math.max(...figures);
    return { max, unit: /\bchar/i.test(ask) ? "characters" : "words", isStated: true };
  }
  const [fraction, percent] = [FRACTION.exec(ask), PERCENT.exec(ask)?.[1]];
  const share = percent ? Number(percent) / 100 : fraction && (fraction[1] ? 1 / 2 : fraction[2] ? 1 / 4 : 1 / 3);
  const max = Math.floor(countWords(text) * (1 + direction * (share ?? USUAL_SHARE)));
  return { max, unit: "words", isStated: share !== null };
}
