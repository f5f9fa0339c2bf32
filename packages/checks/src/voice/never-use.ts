import type { Finding } from "../finding";

const literal = (words: string): string =>
  words
    .replace(/[.*+?^${}()|[\]\\]/g, "\\$&")
    .replace(/['’]/g, "['’]")
    .replace(/\s+/g, "\\s+");

/** Someone who bans "leverage" means "leveraging" too. A short word would match other words: "us", "used". */
function withEndings(entry: string): string {
  if (!/[a-z]{5}$/i.test(entry)) return literal(entry);
  return /e$/i.test(entry) ? `${literal(entry.slice(0, -1))}(?:e|es|ed|ing)` : `${literal(entry)}(?:s|es|ed|ing)?`;
}

function toPattern(entry: string): string {
  const opening = /^[\p{L}\p{N}]/u.test(entry) ? "(?<![\\p{L}\\p{N}])" : "";
  const closing = /[\p{L}\p{N}]$/u.test(entry) ? "(?![\\p{L}\\p{N}])" : "";
  return opening + withEndings(entry) + closing;
}

export function neverUseFinder(neverUse: readonly string[]): (text: string) => Finding[] {
  const entries = neverUse.map((entry) => entry.trim()).filter(Boolean);
  if (entries.length === 0) return () => [];
  const pattern = new RegExp(
    entries
      .sort((a, b) => b.length - a.length)
      .map(toPattern)
      .join("|"),
    "giu",
  );
  return (text) =>
    [...text.matchAll(pattern)].map(({ 0: words, index }) => ({
      rule: "never-use",
      range: { start: index, end: index + words.length },
      message: `“${words}” is on your list of words that you never use.`,
    }));
}
