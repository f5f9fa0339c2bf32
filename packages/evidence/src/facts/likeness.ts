// The one measure of how alike two words are. It finds candidates and feeds the fitted models; it decides nothing.
import { sumOf } from "@sincerely/core";
import { isOpenWord, type Token } from "@sincerely/english";
import { aliasesOf, kinOf, nearSynonymsOf } from "@sincerely/english/synonyms";

/** The stems of a text, with keys for their roots and other spellings. */
export type Vocabulary = ReadonlySet<string>;

const WORTH = { same: 1, root: 0.8, synonym: 0.55, kin: 0.4 };
// Enough letters to tie "supervision" to "supervised", and too many to tie "contract" to "contribute".
const ROOT_LENGTH = 6;

const rootOf = (stem: string): string => `${stem.slice(0, ROOT_LENGTH)}~`;

export const vocabularyOf = (tokens: readonly Token[]): Vocabulary =>
  new Set(tokens.flatMap(({ stem }) => [stem, rootOf(stem), ...aliasesOf(stem)]));

/** A name has no paraphrase, only other spellings. */
export const hasName = ({ stem }: Token, vocabulary: Vocabulary): boolean =>
  vocabulary.has(stem) || aliasesOf(stem).some((key) => vocabulary.has(key));

// A word is compared with many facts, so its keys are worked out once.
const keysByToken = new WeakMap<Token, (readonly [string, number])[]>();

/** The keys under which a vocabulary would hold this word or one like it, each with its worth, best first. */
export function keysOf(token: Token): (readonly [string, number])[] {
  const worth = (keys: readonly string[], value: number) => keys.map((key) => [key, value] as const);
  const keys = keysByToken.get(token) ?? [
    ...worth([token.stem, ...aliasesOf(token.stem)], WORTH.same),
    ...worth(token.kind === "word" ? [rootOf(token.stem)] : [], WORTH.root),
    ...worth(nearSynonymsOf(token.stem), WORTH.synonym),
    ...worth(kinOf(token), WORTH.kin),
  ];
  keysByToken.set(token, keys);
  return keys;
}

/** 1 when the vocabulary has the word, less when it has one like it, and otherwise 0. */
export const likeness = (token: Token, vocabulary: Vocabulary): number =>
  keysOf(token).find(([key]) => vocabulary.has(key))?.[1] ?? 0;

/** The words and numbers that could pick out a fact, each once. */
export const contentOf = (tokens: readonly Token[]): Token[] => [
  ...new Map(
    tokens.filter((token) => isOpenWord(token) || token.kind === "number").map((token) => [token.stem, token]),
  ).values(),
];

/** The share of the words that a vocabulary accounts for. */
export const shareKnown = (words: readonly Token[], vocabulary: Vocabulary): number =>
  sumOf(words, (word) => likeness(word, vocabulary)) / (words.length || 1);

/** The stems of each two words in a row. */
export const pairsOf = (tokens: readonly Token[]): string[] =>
  tokens.slice(1).map(({ stem }, at) => `${tokens[at]?.stem} ${stem}`);
