export const wordSet = (list: string): ReadonlySet<string> => new Set(list.trim().split(/\s+/));

/** Lower case with straight apostrophes: the form in which word lists are written. */
export const foldCase = (text: string): string => text.toLowerCase().replace(/[‘’ʼ]/g, "'");

/** Counts whole-word matches in folded text. The list is comma-separated, and an entry may be a pattern. */
export function phraseCounter(list: string): (folded: string) => number {
  const phrases = list.trim().split(/,\s+/);
  const pattern = new RegExp(`(?<![\\p{L}\\p{N}'])(?:${phrases.join("|")})(?![\\p{L}\\p{N}]|'t)`, "gu");
  return (folded) => folded.match(pattern)?.length ?? 0;
}
