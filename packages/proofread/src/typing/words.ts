import { overlaps, type Range } from "@sincerely/core";
import { applyPatches } from "@sincerely/prose";
import { linksIn } from "../english/names";

/** `before` and `after` are the neighbouring words in lower case, and empty where punctuation comes between. */
export type Word = Range & { text: string; before: string; after: string };

export type Change = Range & { replacement: string };

// With inner dots and slashes, so that "i.e", "node.js" and "i/o" are no place to mend anything.
const WORD = /[\p{L}\p{N}]+(?:['’./_][\p{L}\p{N}]+)*/gu;

/** The words of a text, outside its links and addresses. */
export function readWords(text: string): Word[] {
  const links = linksIn(text);
  const all = [...text.matchAll(WORD)]
    .map(({ 0: word, index }) => ({ text: word, start: index, end: index + word.length }))
    .filter((word) => !links.some((link) => overlaps(link, word)));
  const areJoined = (left?: Range, right?: Range) => left && right && /^ +$/.test(text.slice(left.end, right.start));
  return all.map((word, at) => ({
    ...word,
    before: (areJoined(all[at - 1], word) && all[at - 1]?.text.toLowerCase()) || "",
    after: (areJoined(word, all[at + 1]) && all[at + 1]?.text.toLowerCase()) || "",
  }));
}

export const change = ({ start, end }: Range, replacement: string): Change => ({ start, end, replacement });

export const isLowerCase = (word: string): boolean => word === word.toLowerCase();

/** Of two changes at one place, the first listed is made. */
export function applyChanges(text: string, changes: readonly Change[]): string {
  const kept: Change[] = [];
  for (const one of changes) if (!kept.some((other) => overlaps(other, one))) kept.push(one);
  return applyPatches(text, kept);
}
