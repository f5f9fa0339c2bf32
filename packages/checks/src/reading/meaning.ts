import { NUMBER_WORDS, SCALES } from "../lexicon/numbers";
import { ALIASES, PARAPHRASES } from "../lexicon/paraphrases";
import { CALENDAR_WORDS, LETTER_WORDS } from "../lexicon/plain-words";
import { stemOf } from "./stem";
import { isOpenWord, type Token } from "./tokens";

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

function groupsByStem(table: string): ReadonlyMap<string, string[]> {
  const groups = new Map<string, string[]>();
  for (const line of table.trim().split("\n")) {
    for (const stem of stemsOf(line.trim().split(" "))) groups.set(stem, [...(groups.get(stem) ?? []), line]);
  }
  return groups;
}

const senses = groupsByStem(PARAPHRASES);
const aliases = groupsByStem(ALIASES);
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
  ...(senses.get(stem) ?? []),
  ...(aliases.get(stem) ?? []),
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
  vocabulary.has(stem) || (aliases.get(stem) ?? []).some((key) => vocabulary.has(key));

/** A word that says something a fact could confirm. */
export const isContent = (token: Token): boolean =>
  isOpenWord(token) &&
  token.word.length > 1 &&
  !letterStems.has(token.stem) &&
  !ADVERB.test(token.word) &&
  ![NUMBER_WORDS, SCALES, CALENDAR_WORDS].some((words) => words.has(token.word));

/** A word of every trade, as against the name of one trade's skill. */
export const isEveryday = ({ stem }: Token): boolean => senses.has(stem) || letterStems.has(stem);
