import { splitSentences } from "@sincerely/prose";

// From this share of its words, a sentence is said by another, whatever its joints and tenses.
const SAID_FROM = 0.65;

const wordsOf = (text: string) => new Set(text.toLowerCase().match(/[\p{L}\p{N}]+/gu));
const lettersIn = (words: Iterable<string>) => [...words].join("").length;

/** The share of `part`'s words that `whole` has. Long words count for more, so that "the" and "I" decide little. */
export function coverage(part: string, whole: string): number {
  const [wanted, present] = [wordsOf(part), wordsOf(whole)];
  return lettersIn([...wanted].filter((word) => present.has(word))) / (lettersIn(wanted) || 1);
}

/** Whether one says what the other does, and perhaps more. */
export const resembles = (a: string, b: string): boolean => Math.max(coverage(a, b), coverage(b, a)) >= SAID_FROM;

/** Whether a sentence says one of a passage's. */
export const tells = (sentence: string, passage: string): boolean =>
  splitSentences(passage).some(({ text }) => coverage(text, sentence) >= SAID_FROM);

/** Whether a text says most of a passage. */
export function says(text: string, passage: string): boolean {
  const [sentences, parts] = [splitSentences(text), splitSentences(passage)];
  const said = parts.filter((part) => sentences.some((sentence) => tells(sentence.text, part.text)));
  return said.length > parts.length / 2;
}
