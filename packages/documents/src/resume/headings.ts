import { HEADING_FILLERS, SECTION_PHRASES, SECTION_WORDS, type SectionKind } from "./words/section-names";

/** `exact` when every word belongs in a heading; "Customer Experience" needs its layout to confirm it. */
export type Heading = { kind: SectionKind; exact: boolean };

const LONGEST_HEADING = { characters: 60, words: 5 };

const LEADING_WORDS = [...HEADING_FILLERS, "about", "employment", "volunteer"].filter((word) => word.length > 2);

const kindOfWord = (word: string) => SECTION_WORDS.find(([, words]) => words.has(word))?.[0];

/** What kind of section these words would head, if any. */
export function findHeading(text: string): Heading | null {
  if (text.length > LONGEST_HEADING.characters || /[\t@]|\d{2,}\D*$|\.$|: ./.test(text)) return null;
  const spelled = text.includes(" ") ? text : respace(text);
  const words: string[] =
    spelled
      .toLowerCase()
      .replaceAll("’", "'")
      .match(/[\p{L}']+/gu) ?? [];
  if (words.length > LONGEST_HEADING.words) return null;

  const phrase = SECTION_PHRASES.find(([, phrases]) => phrases.has(words.join(" ")));
  if (phrase) return { kind: phrase[0], exact: true };
  const kind = SECTION_WORDS.find(([, known]) => words.some((word) => known.has(word)))?.[0];
  if (!kind) return /\bcan do$/i.test(text) ? { kind: "skills", exact: false } : null;
  if (words.every((word) => HEADING_FILLERS.has(word) || kindOfWord(word))) return { kind, exact: true };
  return kindOfWord(words.at(-1) ?? "") ? { kind, exact: false } : null;
}

/** Letter-spacing can hide the space between words: "WORKHISTORY" is "work history". */
function respace(text: string): string {
  const letters = text.toLowerCase();
  const first = LEADING_WORDS.find((word) => letters.startsWith(word) && letters.length > word.length + 1);
  return first && !kindOfWord(letters) ? `${first} ${letters.slice(first.length)}` : letters;
}
