import { eld } from "eld/extrasmall";

/** An ISO 639-1 code. The detector reads only the start of a text, so it gets the longest lines first and not the menus. */
export function detectLanguage(lines: readonly string[]): string {
  const result = eld.detect(lines.toSorted((a, b) => b.length - a.length).join(" "));
  return result.isReliable() ? result.language : "en";
}
