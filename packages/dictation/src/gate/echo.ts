import { wordsIn, wordsOf } from "@sincerely/english";

export const hasWords = (text: string): boolean => wordsOf(text).length > 0;

/** `text` without the longest run of opening words that `earlier` ends with. */
export function withoutEcho(earlier: string, text: string): string {
  const [said, words] = [wordsOf(earlier), wordsOf(text)];
  for (let length = Math.min(said.length, words.length); length > 0; length--) {
    if (said.slice(-length).every((word, index) => word === words[index])) {
      return text.slice(wordsIn(text)[length]?.start ?? text.length);
    }
  }
  return text;
}
