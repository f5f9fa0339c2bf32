import { isAllCaps } from "../lines/line";
import { titleScore } from "./titles";
import { ACRONYMS, NAME_PARTICLES, SMALL_WORDS } from "./word-lists";

/** "SENIOR HVAC TECHNICIAN" as a letter would write it. A lone word may be a brand, so it stays unless it is a job. */
export function stopShouting(text: string): string {
  if (!isAllCaps(text) || (!text.includes(" ") && titleScore(text) === 0)) return text;
  return text.replace(/[\p{L}'’]+/gu, (word, at: number) => {
    const lower = word.toLowerCase();
    if (/\d/.test(text.charAt(at - 1)) && /^(?:st|nd|rd|th)$/.test(lower)) return lower;
    if (at > 0 && lower.length > 1 && SMALL_WORDS.has(lower)) return lower;
    if (/^co-$/i.test(text.slice(Math.max(0, at - 3), at)) && lower.startsWith("op")) return lower;
    const isShortForm = ACRONYMS.has(lower) || (!/[aeiouy]/.test(lower) && !/^(?:st|sr|jr|ltd)$/.test(lower));
    return isShortForm ? word : word.charAt(0) + lower.slice(1);
  });
}

/** A name in capitals as its owner would sign it. Any other name stays as written. */
export function toNameCase(name: string): string {
  const words = name.split(" ");
  const shouted = isAllCaps(name.replace(/\bMa?c(?=\p{Lu})/gu, ""));
  return words
    .map((word, index) => {
      // "Marie DUPONT" marks the family name; "TJ" is initials.
      if (!shouted && !(isAllCaps(word) && word.length > 3)) return word;
      const lower = word.toLowerCase();
      if (/^(?:ii|iii|iv|[^aeiouy.]j)$/.test(lower)) return word;
      if (index > 0 && index < words.length - 1 && NAME_PARTICLES.has(lower)) return lower;
      const startOfPart = word.startsWith("Mac") ? /(?<=^|^mac)\p{L}/gu : /(?<=^|[-'’."“(]|^mc|-mc)\p{L}/gu;
      return lower.replace(startOfPart, (letter) => letter.toUpperCase());
    })
    .join(" ");
}
