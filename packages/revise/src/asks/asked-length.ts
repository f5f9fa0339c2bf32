import type { LengthLimit } from "@sincerely/core";
import { countWords, lengthIn } from "@sincerely/prose";

const SHORTER =
  /\b(?:shorter(?! sentences)|shorten(?! the sentences)|(?<!not )too (?:long|lengthy)|briefer|(?:trim|condense)(?= (?:it|this|that|the|my|down)\b|[.!]*$)|cut (?:it|this|the \w+) down)\b/i;
const AMOUNT = "\\d[\\d,]{0,6}[ -]?(?:words?|char(?:acter)?s?)";
const ROUGHLY = "(?:about |around |roughly |another |at least )?";
const LESS_BY = new RegExp(
  `\\b(?:by|cut|trim|remove|drop|lose|delete|(?:take|cut) out|shave off) ${ROUGHLY}${AMOUNT}|${AMOUNT} (?:shorter|fewer|less|over|too (?:long|many))\\b`,
  "i",
);
const NO_MAXIMUM = new RegExp(
  `\\b(?:at least|minimum(?: of)?|no (?:fewer|less) than|add|from) ${ROUGHLY}${AMOUNT}|${AMOUNT} (?:longer|more|or more|minimum)\\b`,
  "gi",
);
const HALF =
  /\b(?:halve (?:it|this|the)|(?:it|this|letter|draft|paragraph|length) (?:down )?(?:in|by) half|half (?:as long|the length))\b/i;
// A fifth less is a cut that one can see, and it leaves room to ask again.
const SHARE_KEPT = 0.8;

/** The most that a request allows `text`: "fit 200 words", "30 words shorter", "half as long" or just "shorter". */
export function askedLength(ask: string, text: string): LengthLimit | undefined {
  const less = limitIn(LESS_BY.exec(ask)?.[0] ?? "");
  if (less && !/\blonger\b/i.test(ask)) return { ...less, max: Math.max(1, lengthIn(less.unit, text) - less.max) };
  const stated = less ? undefined : limitIn(ask.replace(NO_MAXIMUM, ""));
  const share = HALF.test(ask) ? 0.5 : SHORTER.test(ask) && SHARE_KEPT;
  return stated ?? (share ? { max: Math.floor(countWords(text) * share), unit: "words" } : undefined);
}

const LIMIT = /\b(\d{1,2},\d{3}|\d{2,5})[ -]?(words?|char(?:acter)?s?)\b/i;

export function limitIn(message: string): LengthLimit | undefined {
  const [, max, unit = ""] = LIMIT.exec(message) ?? [];
  return max ? { max: Number(max.replace(",", "")), unit: /^w/i.test(unit) ? "words" : "characters" } : undefined;
}
