export type Vocabulary = {
  /** The resume and the post. Their names are spelled as they stand there. */
  knownText: string;
  /** Whether a word, given in lower case, is everyday English. */
  isCommonWord(word: string): boolean;
};

/** Leaves out a possessive's ending. */
export const WORD = /(?!(?<=['’])s\b)[\p{L}\p{N}]+(?:['’-](?!s\b)\p{L}+)*/gu;
export const isCapitalised = (word: string): boolean => /\p{Lu}/u.test(word);

/** A common word, with any regular ending. */
export function isEveryday(word: string, { isCommonWord }: Vocabulary): boolean {
  const stem = word.replace(/(?:ed|ing|s)$/, "");
  return [word, stem, `${stem}e`].some(isCommonWord);
}
