import { hasPhrase, termsOf, wordsOf } from "@sincerely/english";
import { nearSynonymsOf } from "@sincerely/english/synonyms";
import { splitSentences } from "@sincerely/prose";

// A near-synonym is good evidence, but the same word should always rank above it.
const SYNONYM_WEIGHT = 0.7;

/** How many of the wanted terms are there, a near-synonym counting for less than one. */
function overlap(wanted: Iterable<string>, present: ReadonlySet<string>): number {
  let found = 0;
  for (const term of wanted) {
    if (present.has(term)) found += 1;
    else if (nearSynonymsOf(term).some((synonym) => present.has(synonym))) found += SYNONYM_WEIGHT;
  }
  return found;
}

/** From 0 (nothing in common) to 1 (the same content words). The order of the texts does not matter. */
export function relatedness(a: string, b: string): number {
  const [left, right] = [new Set(termsOf(a)), new Set(termsOf(b))];
  const shared = Math.min(overlap(left, right), overlap(right, left));
  return shared && shared / Math.sqrt(left.size * right.size);
}

/** The share of the terms of `words` that the text has. Words with no term, such as "No.", count only as a phrase. */
export function shareIn(text: string, words: string): number {
  const [wanted, present] = [[...new Set(termsOf(words))], new Set(termsOf(text))];
  if (wanted.length === 0) return Number(hasPhrase(text, words));
  return wanted.filter((term) => present.has(term)).length / wanted.length;
}

// From this share of its words, a sentence is said by another, whatever its joints and tenses.
const SAID_FROM = 0.65;

const lettersIn = (words: Iterable<string>) => [...words].join("").length;

/** The share of `part`'s words that `whole` has. Long words count for more, so that "the" and "I" decide little. */
export function coverage(part: string, whole: string): number {
  const [wanted, present] = [new Set(wordsOf(part)), new Set(wordsOf(whole))];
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
