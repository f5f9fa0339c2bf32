import { upperFirst } from "@sincerely/english";
import { uncapitalised } from "./casing";

const DAY =
  /^(?:(?:mon|tues|wednes|thurs|fri|satur|sun)day\b|(?:the )?\d{1,2}(?:st|nd|rd|th)?\b(?! (?:days?|weeks?|months?|[ap]m)\b)|\d{4}-\d|[a-z]{3,9}\.? \d{1,2}(?:st|nd|rd|th)?\b)/i;
const MONTHS = "january|february|march|april|may(?= \\d|$)|june|july|august|september|october|november|december";
const NAMED = new RegExp(`\\b(?:(?:mon|tues|wednes|thurs|fri|satur|sun)day|${MONTHS})\\b`, "gi");
const WHOLE = /^(?:on|in|at|last|this|earlier|yesterday|today|recently|over|during|before|after|the other)\b|\bago$/i;

/** Whether a time is counted from the day on which it was typed, and so stops being true. */
export const isRelativeTime = (when: string): boolean => /\b(?:yesterday|today|tonight|this|last|ago)\b/i.test(when);

/** A time as the user put it, ready to follow a verb: "tuesday" gives "on Tuesday". Null when it names no time. */
export function asTime(when: string): string | null {
  const typed = when.replace(/\s+/g, " ").trim().replace(/[.!]$/, "");
  const text = uncapitalised(typed).replace(NAMED, upperFirst);
  if (/^I\b/.test(typed)) return null;
  if (WHOLE.test(typed)) return text;
  if (DAY.test(typed)) return `on ${/^the /i.test(typed) ? text : upperFirst(text)}`;
  return new RegExp(`^(?:${MONTHS})`, "i").test(typed) ? `in ${text}` : null;
}
