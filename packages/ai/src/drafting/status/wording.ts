import { termsOf } from "@sincerely/evidence";

const plain = (text: string) => ` ${(text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).join(" ")} `;

/** Whether the text has these words in a row, whatever their capitals and punctuation. */
export const hasPhrase = (text: string, phrase: string): boolean =>
  plain(phrase).trim() !== "" && plain(text).includes(plain(phrase));

/** The share of the terms of `words` that the text has. Words with no term, such as "No.", count only as a phrase. */
export function shareIn(text: string, words: string): number {
  const [wanted, present] = [[...new Set(termsOf(words))], new Set(termsOf(text))];
  if (wanted.length === 0) return Number(hasPhrase(text, words));
  return wanted.filter((term) => present.has(term)).length / wanted.length;
}
