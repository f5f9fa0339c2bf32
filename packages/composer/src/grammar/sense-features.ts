// What the fitted models see of what a text means. After a change here, run `pnpm --filter @sincerely/composer fit-lines`.

import { bare, termsOf, tokenize } from "@sincerely/english";
import { isPlural, roleOf } from "./form-features";
import { tagWords, type Word } from "./tagger";

export const THEY = /^(?:they(?:'\w+)?|theirs?|them)$/;
const CLAUSE_WORDS = 4;

/** A sentence as a bag of words and pairs. */
export function wordFeatures(sentence: string): string[] {
  const stems = sentence.split(/\s+/).map((word) => termsOf(word)[0] ?? bare(word).replace(/\d+/g, "0"));
  const pairs = stems.map((stem, at) => `${stems[at - 1] ?? "^"} ${stem}`);
  return [...new Set(["bias", `ends ${/[.?!:]?$/.exec(sentence)?.[0]}`, ...stems, ...pairs])];
}

const OPEN_CLASSES = ["NOUN", "PROPN", "VERB", "ADJ", "ADV", "NUM", "OWNER", "MEASURE"];

const runsOf = (words: readonly string[], length: number): string[] =>
  words.map((_, at) => ["^", ...words, "$"].slice(at, at + length).join(" "));

/**
 * The same with its small words, which say who speaks of whom, and once more with only the kinds of the others: "your
 * NOUN" tells of the reader whatever the noun.
 */
export function meaningFeatures(sentence: string): string[] {
  const plain = sentence.replace(/\{(\w+)\}/g, (_, slot: string) => `Slot${slot}`);
  const words = tokenize(plain).flatMap(({ kind, stem }) => (kind === "mark" ? [] : kind === "word" ? stem : "0"));
  const kinds = tagWords(plain).map(({ key, tag, isInflected }) =>
    OPEN_CLASSES.includes(tag) && !key.startsWith("slot") ? `${tag}${isInflected ? "+" : ""}` : key,
  );
  const length = `length ${Math.min(Math.floor(words.length / 5), 5)}`;
  const speaks = `speaks ${words.includes("i")} ${words.includes("you") || words.includes("your")}`;
  return [
    ...new Set(["bias", length, speaks, ...words, ...runsOf(words, 2), ...runsOf(kinds, 2), ...runsOf(kinds, 3)]),
  ];
}

/** Whether a later "they" could mean this word. */
export const isRival = (word: Word): boolean =>
  (word.tag === "NOUN" || (word.tag === "PROPN" && word.isKnown)) &&
  (isPlural(word) || /^(?:people|staff|children)$/.test(word.key)) &&
  !/^(?:year|month|week|day|time)s$/.test(word.key);

/** What tells whether the "they" at this place in a reason for applying is the employer. */
export function pronounFeatures(words: readonly Word[], at: number): string[] {
  const pronoun = words[at]?.key.replace(/'.*/, "");
  const before = words.slice(0, at);
  const sentence = before.slice(before.findLastIndex(({ mark }) => /[.!?]/.test(mark)) + 1);
  const rivalAt = before.findLastIndex(isRival);
  const stemAt = (offset: number) => termsOf(words[at + offset]?.key ?? "")[0] ?? words[at + offset]?.key;
  const following = words.slice(at + 1, at + 1 + CLAUSE_WORDS);
  const features = [
    "bias",
    `is ${words[at]?.key}`,
    `rivals ${pronoun} ${Math.min(before.filter(isRival).length, 2)} ${sentence.some(isRival)}`,
    `rival ${before[rivalAt]?.key}`,
    `rival away ${rivalAt < 0 ? "none" : Math.min(Math.floor((at - rivalAt) / 3), 5)}`,
    `rival led ${roleOf(before[rivalAt - 1])}`,
    `follows one ${before.some(({ key }) => THEY.test(key))} ${sentence.some(({ key }) => THEY.test(key))}`,
    `place ${sentence.length === before.length} ${Math.min(sentence.length, 2)}`,
    `before ${pronoun} ${stemAt(-1)}`,
    `two before ${stemAt(-2)} ${stemAt(-1)}`,
    `after ${pronoun} ${stemAt(1)}`,
    `after kinds ${pronoun} ${roleOf(following[0])} ${roleOf(following[1])}`,
    ...following.map(({ key }) => `near ${termsOf(key)[0] ?? key}`),
    ...before.slice(-3 * CLAUSE_WORDS).map(({ key }) => `earlier ${key}`),
  ];
  return [...new Set(features)];
}
