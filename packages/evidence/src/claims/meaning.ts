import { CALENDAR_WORDS, isOpenWord, NUMBER_WORDS, SCALES, stemOf, type Token } from "@sincerely/english";
import { aliasesOf, kinOf, sensesOf } from "@sincerely/english/synonyms";
import { LETTER_WORDS } from "./letter-words";

/** The stems of a text, and keys for the looser senses that they have. */
export type Vocabulary = ReadonlySet<string>;

// A looser sense is good evidence, but the same word should rank above it.
const SENSE_WEIGHT = 0.75;
// Enough letters to tie "supervision" to "supervised", and too many to tie "contract" to "contribute".
const ROOT_LENGTH = 6;
// "Relabel" is labelling. A shorter rest is seldom a word of its own: "report", "resolve".
const AGAIN = /^re.{5}/;
const ADVERB = /.{4}(?<!fami|supp|ssemb|anoma|nopo|elder)ly$/;

export const stemsOf = (words: Iterable<string>): ReadonlySet<string> => new Set([...words].map(stemOf));

const letterStems = stemsOf(LETTER_WORDS);

// A word is compared with many facts, so its keys are worked out once.
const keysByToken = new WeakMap<Token, string[]>();

export function keysOf(token: Token): string[] {
  const keys = keysByToken.get(token) ?? keysOfStem(token.stem);
  keysByToken.set(token, keys);
  return keys;
}

const keysOfStem = (stem: string): string[] => [
  stem,
  `${stem.replace(/(?<=.{4})(?:er|or|ist|al|ic|i)$/, "").slice(0, ROOT_LENGTH)}~`,
  ...(AGAIN.test(stem) ? [`${stem.slice(2, 2 + ROOT_LENGTH)}~`] : []),
  ...sensesOf(stem),
  ...aliasesOf(stem),
];

export const vocabularyOf = (tokens: readonly Token[]): Vocabulary =>
  new Set(tokens.flatMap((token) => (isOpenWord(token) ? keysOf(token) : [token.stem])));

/** 1 when the vocabulary has the word, less when it has one like it, and otherwise 0. */
export function likeness(token: Token, vocabulary: Vocabulary): number {
  if (vocabulary.has(token.stem)) return 1;
  return keysOf(token).some((key) => vocabulary.has(key)) ? SENSE_WEIGHT : 0;
}

/** A name has no paraphrase, only other spellings. */
export const hasName = ({ stem }: Token, vocabulary: Vocabulary): boolean =>
  vocabulary.has(stem) || aliasesOf(stem).some((key) => vocabulary.has(key));

/** A word that says something a fact could confirm. */
export const isContent = (token: Token): boolean =>
  isOpenWord(token) &&
  token.word.length > 1 &&
  !letterStems.has(token.stem) &&
  !ADVERB.test(token.word) &&
  ![NUMBER_WORDS, SCALES, CALENDAR_WORDS].some((words) => words.has(token.word));

/** A word of every trade, as against the name of one trade's skill. */
export const isEveryday = ({ stem }: Token): boolean => sensesOf(stem).length > 0 || letterStems.has(stem);

// A dictionary's link ignores the context, so it counts for less than a group of the paraphrase table.
const KIN_WEIGHT = 0.6;

/** Like `likeness`, but a synonym, a broader or narrower term or a derived form counts too. */
export const kinship = (token: Token, vocabulary: Vocabulary): number =>
  likeness(token, vocabulary) || (kinOf(token).some((stem) => vocabulary.has(stem)) ? KIN_WEIGHT : 0);
