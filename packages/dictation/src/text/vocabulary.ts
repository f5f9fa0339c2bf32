export type Vocabulary = {
  /** The resume and the post. Their names are spelled as they stand there. */
  knownText: string;
  /** Whether a word, given in lower case, is everyday English. */
  isCommonWord(word: string): boolean;
};

export const WORD = /[\p{L}\p{N}]+(?:['’-](?!s\b)\p{L}+)*/gu;
export const isCapitalised = (word: string): boolean => /\p{Lu}/u.test(word);
