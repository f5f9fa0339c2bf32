import type { Range } from "@sincerely/core";

/** Counts whole-word matches in folded text. The list is comma-separated, and an entry may be a pattern. */
export function phraseCounter(list: string): (folded: string) => number {
  const phrases = list.trim().split(/,\s+/);
  const pattern = new RegExp(`(?<![\\p{L}\\p{N}'])(?:${phrases.join("|")})(?![\\p{L}\\p{N}]|'t)`, "gu");
  return (folded) => folded.match(pattern)?.length ?? 0;
}

const literal = (text: string): string =>
  text
    .replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&")
    .replace(/['’]/g, "['’]")
    .replace(/\s+/g, "\\s+");

/** With its last word in every regular form: "loved", "applies", "planning". A shorter word has none: "us", "used". */
function inflected(phrase: string): string {
  if (!/\p{L}{3}$/u.test(phrase)) return literal(phrase);
  const [rest, last] = [literal(phrase.slice(0, -1)), phrase.slice(-1).toLowerCase()];
  if (last === "e") return `${rest}(?:e[sd]?|e?ing)`;
  return last === "y" ? `${rest}(?:y(?:s|ed|ing)?|ie[sd])` : `${rest}${last}(?:e?s|${last}?(?:ed|ing))?`;
}

function finder(phrases: readonly string[], toPattern: (phrase: string) => string): (text: string) => Range[] {
  const patterns = phrases
    .map((phrase) => phrase.trim())
    .filter(Boolean)
    .sort((a, b) => b.length - a.length)
    .map(
      (phrase) =>
        (/^[\p{L}\p{N}]/u.test(phrase) ? "(?<![\\p{L}\\p{N}])" : "") +
        toPattern(phrase) +
        (/[\p{L}\p{N}]$/u.test(phrase) ? "(?![\\p{L}\\p{N}])" : ""),
    );
  if (patterns.length === 0) return () => [];
  const pattern = new RegExp(patterns.join("|"), "giu");
  return (text) =>
    Array.from(text.matchAll(pattern), ({ 0: found, index }) => ({ start: index, end: index + found.length }));
}

/** Where a text has these words, in any case. */
export const occurrences = (text: string, phrase: string): Range[] => finder([phrase], literal)(text);

/** Finds the phrases in any case or regular inflection: someone who bans "love" means "loved" too. */
export const bannedFinder = (phrases: readonly string[]) => finder(phrases, inflected);

/** A test for text that holds none of the phrases. */
export function avoiding(phrases: readonly string[]): (text: string) => boolean {
  const find = bannedFinder(phrases);
  return (text) => find(text).length === 0;
}
