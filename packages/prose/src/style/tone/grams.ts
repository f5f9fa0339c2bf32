import type { Features } from "./model";

const TOKEN = /[\p{L}']+|\p{N}+|[^\s\p{L}\p{N}]/gu;
const LETTER_RUNS = [2, 3, 4];
// The tone of a sentence is plain long before this, and a text with no full stops stays cheap to score.
const LONGEST_READ = 1000;

// No cue's name starts with one of these.
const WORDS = "=";
const LETTERS = "~";
export const isGram = (name: string): boolean => name.startsWith(WORDS) || name.startsWith(LETTERS);

/** Scaled to unit length, so that a long sentence does not pile up weight. */
function toFeatures(names: string[]): Features {
  const distinct = [...new Set(names)];
  const amount = 1 / Math.sqrt(distinct.length);
  return distinct.map((name) => [name, amount]);
}

/** Words, marks and pairs of them. `^` and `$` stand for the ends of the sentence. */
export function wordGrams(folded: string): Features {
  const tokens =
    folded
      .slice(0, LONGEST_READ)
      .replace(/\p{N}+/gu, "0")
      .match(TOKEN) ?? [];
  const pairs = [...tokens, "$"].map((token, index) => `${tokens[index - 1] ?? "^"}_${token}`);
  return toFeatures([...tokens, ...pairs].map((gram) => WORDS + gram));
}

/** Runs of letters, which carry over to words that the ratings never had. */
export function letterGrams(text: string): Features {
  const line = `_${text.slice(0, LONGEST_READ).replace(/\s+/g, "_").replace(/\d/g, "0").replaceAll("’", "'")}_`;
  const names: string[] = [];
  for (const size of LETTER_RUNS)
    for (let at = 0; at + size <= line.length; at++) names.push(LETTERS + line.slice(at, at + size));
  return toFeatures(names);
}
