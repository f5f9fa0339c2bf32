import { ACRONYMS, MINOR_WORDS } from "./vocabulary";

const NAME_WORD =
  "(?:(?:St|Mt|Dr)\\.|[\\p{Lu}\\d][\\p{L}\\d'&+-]{0,30}(?:\\.\\p{L}{1,3}){0,2}|\\p{Ll}\\p{Lu}\\p{L}{1,20})";
/** The source of a pattern for a run of capitalised words, such as "Bank of Ardley & Sons". */
export const PROPER_NAME = `(?=\\d{0,3}\\p{L})${NAME_WORD}(?: (?:(?:of the|of|and|for|&|\\+|de la|de|du|del|van|von) )?${NAME_WORD}){0,6}(?:,? (?:Inc|LLC|Ltd|LLP|plc)\\b)?(?:(?<= (?:Inc|Ltd|Co|Corp))\\.(?= \\p{Ll}))?`;

/** A name set in capitals, as it would stand in a sentence. Any other name is left alone. */
export function toNormalCase(name: string): string {
  if (/\p{Ll}/u.test(name.replace(/\([^()]*\)/g, ""))) return name;
  return name.replace(/\p{L}[\p{L}']*/gu, (word, at: number) => {
    const lower = word.toLowerCase();
    const isInside = at > 0 && at + word.length < name.length;
    if (word !== word.toUpperCase()) return word;
    if (isInside && MINOR_WORDS.has(lower)) return lower;
    if (ACRONYMS.has(word) || !/[aeiouyà-ü]|^(?:sr|jr|st|ltd)$/.test(lower)) return word;
    return word.charAt(0) + lower.slice(1);
  });
}

/** Whether most of the words that could have a capital do. */
export function isCapitalised(text: string): boolean {
  const words = (text.match(/\p{L}[\p{L}']*/gu) ?? []).filter((word) => !MINOR_WORDS.has(word));
  return words.filter((word) => /\p{Lu}/u.test(word)).length > words.length / 2;
}
