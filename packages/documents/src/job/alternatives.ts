import { ALTERNATIVE_MARK } from "@sincerely/core";

const JOINT_AT_END = /(?:[;,] (?:and|or)(?: either(?: #.{1,30})?)?\.?|[;,.]| or)$/i;
const ENDS_IN_OR = /(?:^|[;,. ] ?)or$/i;
const OPENS_WITH_OR = /^or(?:[,:]? |$)/i;

/** The item without the punctuation or the word that ties it to the next. */
export const tidyItem = (item: string): string => item.replace(JOINT_AT_END, "");

/** The items of a list, those that an "or" ties together as one. */
export function joinAlternatives(items: readonly string[]): string[] {
  const groups: string[][] = [];
  let isOpen = false;
  for (const item of items) {
    const text = tidyItem(item.replace(OPENS_WITH_OR, ""));
    if (groups.length === 0 || !(isOpen || OPENS_WITH_OR.test(item))) groups.push([]);
    if (text) groups.at(-1)?.push(text);
    isOpen = ENDS_IN_OR.test(item.slice(-5));
  }
  return groups.map((group) => group.join(ALTERNATIVE_MARK)).filter(Boolean);
}
