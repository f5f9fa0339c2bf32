import { FUNCTION_WORDS, wordSet } from "@sincerely/english";
import { isDictionaryWord } from "@sincerely/english/synonyms";
import type { Line } from "./line";

/** Ends a line whose last word the typesetter divided. */
export const SOFT_HYPHEN = "\u00AD";

/** Joins each line to the one above wherever it `continues` it, so that a bullet or a paragraph is one line. */
export function unwrap<Wrapped extends Line>(
  lines: readonly Wrapped[],
  continues: (above: Wrapped, line: Wrapped) => boolean,
): Wrapped[] {
  const groups: [Wrapped, ...Wrapped[]][] = [];
  for (const line of lines) {
    const group = groups.at(-1);
    const above = group?.at(-1);
    if (group && above && !line.bullet && continues(above, line)) group.push(line);
    else groups.push([line]);
  }
  return groups.map((group) => ({
    ...group[0],
    text: group.map(({ text }, index) => leadInto(text, group[index + 1]?.text)).join(""),
  }));
}

/** A line as it stands before the next: with a space, or without the hyphen that divided a word. */
export function leadInto(text: string, next: string | undefined): string {
  if (text.endsWith(SOFT_HYPHEN)) return text.slice(0, -1);
  if (next === undefined) return text;
  if (!/\S-$/.test(text.slice(-2))) return `${text} `;
  const [start = "", rest = ""] = [/(\p{L}+)-$/u.exec(text.slice(-40))?.[1], /^\p{Ll}+/u.exec(next)?.[0]];
  const isDivided = start !== "" && rest !== "" && (isWord(start + rest) || !(isWord(start) && isWord(rest)));
  return isDivided ? text.slice(0, -1) : text;
}

/** "Customer-" and "facing" are words, so their hyphen stays. "Coordi-" and "nating" are not. */
function isWord(word: string): boolean {
  const lower = word.toLowerCase();
  const base = lower.replace(/(?<=...)(?:ed|ing|ly)$/, "");
  return [lower, base, `${base}e`].some(isDictionaryWord) || FUNCTION_WORDS.has(lower) || PREFIXES.has(lower);
}

const PREFIXES = wordSet("co cross multi non pre self");
