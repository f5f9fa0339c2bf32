import { distance } from "fastest-levenshtein";

const [SHORTEST_PHRASE, LONGEST_PHRASE] = [2, 30];

export const wordsOf = (text: string): string[] =>
  text
    .toLowerCase()
    .replace(/\bmr\b/g, "mister")
    .match(/[\p{L}\p{N}]+(?:'\p{L}+)?/gu) ?? [];

/** Words changed, lost and added. Each word stands in as one character. */
export function wordErrors(said: string, heard: string): number {
  const known = [...new Set(wordsOf(`${said} ${heard}`))];
  const encode = (text: string) => String.fromCharCode(...wordsOf(text).map((word) => known.indexOf(word)));
  return distance(encode(said), encode(heard));
}

/** Phrases that were heard twice in a row and not said so. */
export function doubledPhrases(said: string, heard: string): number {
  const [words, truth] = [wordsOf(heard), wordsOf(said).join(" ")];
  return words.filter((_, start) => {
    for (let length = SHORTEST_PHRASE; length <= LONGEST_PHRASE; length++) {
      const [first, second] = [start, start + length].map((from) => words.slice(from, from + length).join(" "));
      if (first === second && !truth.includes(`${first} ${second}`)) return true;
    }
    return false;
  }).length;
}
