const WORD = /[\p{L}\p{N}]+(?:['’][\p{L}]+)*/gu;

export const hasWords = (text: string): boolean => /[\p{L}\p{N}]/u.test(text);

/** `text` without the longest run of opening words that `earlier` ends with. */
export function withoutEcho(earlier: string, text: string): string {
  const fold = (word: string) => word.toLowerCase().replaceAll("’", "'");
  const said = (earlier.match(WORD) ?? []).map(fold);
  const words = [...text.matchAll(WORD)];
  for (let length = Math.min(said.length, words.length); length > 0; length--) {
    if (said.slice(-length).every((word, index) => word === fold(words[index]?.[0] ?? ""))) {
      return text.slice(words[length]?.index ?? text.length);
    }
  }
  return text;
}
