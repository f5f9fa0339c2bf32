import { doubleMetaphone } from "double-metaphone";
import { distance } from "fastest-levenshtein";

export type Vocabulary = {
  /** The resume and the post. Their names are spelled as they stand there. */
  knownText: string;
  /** Whether a word, given in lower case, is everyday English. */
  isCommonWord(word: string): boolean;
};

/** Leaves out a possessive's ending. */
export const WORD = /(?!(?<=['’])s\b)[\p{L}\p{N}]+(?:['’-](?!s\b)\p{L}+)*/gu;
const isCapitalised = (word: string): boolean => /\p{Lu}/u.test(word);

/** A common word, with any regular ending. */
function isEveryday(word: string, { isCommonWord }: Vocabulary): boolean {
  const stem = word.replace(/(?:ed|ing|s)$/, "");
  return [word, stem, `${stem}e`].some(isCommonWord);
}

type Spelling = { letters: string; sounds: string[] };
type Name = Spelling & { text: string; words: number };

// A recogniser splits a name that it does not know: "Cooper net ease".
const MAX_HEARD_WORDS = 4;
const MAX_NAME_WORDS = 3;
// Shorter names sound like too many other things.
const MIN_LETTERS = 4;
// The share of its letters in which a name may differ, when it sounds the same and when it sounds nearly so.
const MAX_CHANGE = { sameSound: 0.5, nearSound: 0.25 };
const MIN_SOUNDS_FOR_NEAR = 4;

// A bullet's first word has a capital and is often rare, but is no name: "Automated the reports".
const OPENING_VERB = /^[^\p{L}\n]*\p{Lu}\p{Ll}+(?:ed|ate|i[sz]e|ify|ing)(?= [\p{Ll}\d])/gmu;
const CAPITALISED_RUN = /\p{Lu}[\p{L}'’-]*(?: \p{Lu}[\p{L}'’-]*)*/gu;

function spell(text: string): Spelling {
  const letters = text
    .normalize("NFD")
    .toLowerCase()
    .replace(/[^a-z\d]/g, "");
  return { letters, sounds: doubleMetaphone(letters) };
}

/** Each rare capitalised word, alone and with the capitalised words beside it. */
function findNames(vocabulary: Vocabulary): Name[] {
  const { knownText } = vocabulary;
  const names = new Map<string, Name>();
  const inLowerCase = new Set(knownText.replace(/\S*[@/]\S*|\S+\.\w+/g, "").match(/(?<!\p{L})\p{Ll}+/gu));
  const isRare = (word: string) =>
    word.split("-").some((part) => !isEveryday(part, vocabulary) && !inLowerCase.has(part));
  for (const run of knownText.replace(OPENING_VERB, "").match(CAPITALISED_RUN) ?? []) {
    const words = run.match(WORD) ?? [];
    for (let from = 0; from < words.length; from++) {
      for (let to = from + 1; to <= Math.min(words.length, from + MAX_NAME_WORDS); to++) {
        const part = words.slice(from, to);
        const [first = "", ...rest] = part.map((word) => word.toLowerCase());
        if (!isRare(first) && (first.endsWith("ed") || !rest.some(isRare))) continue;
        const text = part.join(" ");
        const name = { text, words: part.length, ...spell(text) };
        // A heading in capitals says less about the spelling than running text.
        const known = names.get(name.letters)?.text;
        if (!known || known === known.toUpperCase()) names.set(name.letters, name);
      }
    }
  }
  return [...names.values()].filter(({ letters }) => letters.length >= MIN_LETTERS);
}

/** From 0 for the same letters. Null if it cannot be the name. */
function changeFrom(heard: Spelling, name: Name, isHeardAsName: boolean): number | null {
  const change = distance(heard.letters, name.letters) / Math.max(heard.letters.length, name.letters.length);
  if (change > MAX_CHANGE.sameSound) return null;
  const apart = Math.min(...heard.sounds.flatMap((sound) => name.sounds.map((other) => distance(sound, other))));
  const mayBeNear = name.sounds.some(({ length }) => length >= MIN_SOUNDS_FOR_NEAR) && change <= MAX_CHANGE.nearSound;
  return apart === 0 || (apart === 1 && mayBeNear && isHeardAsName) ? change : null;
}

/** Respells what sounds like a name of the resume or the post. Everyday words in lower case must match it to the letter. */
export function nameCorrector(vocabulary: Vocabulary): (text: string) => string {
  const names = findNames(vocabulary);
  const knownWords = new Set(vocabulary.knownText.toLowerCase().match(WORD));

  return (text) => {
    const words = [...text.matchAll(WORD)].map(({ 0: word, index: start }) => {
      const opensSentence = /(?:^|[.!?]\s)\W*$/.test(text.slice(0, start));
      const isNamed = isCapitalised(word) && !opensSentence && !/^I(?:['’]|$)/.test(word);
      const lower = word.toLowerCase();
      const isSuspect = !knownWords.has(lower) && !/\d/.test(word) && (isNamed || !isEveryday(lower, vocabulary));
      return { start, end: start + word.length, isSuspect };
    });

    const matches = words.flatMap(({ start }, from) =>
      words.slice(from, from + MAX_HEARD_WORDS).flatMap(({ end }, more) => {
        const said = text.slice(start, end);
        if (/[^\p{L} '’-]/u.test(said)) return [];
        const heard = spell(said);
        const isSuspect = words.slice(from, from + more + 1).some((word) => word.isSuspect);
        return names.flatMap((name) => {
          const change =
            heard.letters === name.letters ? 0 : isSuspect ? changeFrom(heard, name, isCapitalised(said)) : null;
          const isPlural = heard.letters === `${name.letters}s` || `${heard.letters}s` === name.letters;
          // A name that was heard as fewer words than it has would put in a word that was not said.
          if (change === null || isPlural || (change > 0 && name.words > more + 1)) return [];
          return [{ start, end, name, score: name.letters.length * (1 - 1.5 * change) }];
        });
      }),
    );

    const chosen: typeof matches = [];
    for (const match of matches.toSorted((a, b) => b.score - a.score)) {
      if (chosen.every(({ start, end }) => end <= match.start || match.end <= start)) chosen.push(match);
    }
    return chosen
      .toSorted((a, b) => b.start - a.start)
      .reduce((result, { start, end, name }) => result.slice(0, start) + asWritten(name) + result.slice(end), text);
  };
}

/** A long word in capitals is a heading's doing. A short one is an abbreviation. */
const asWritten = ({ text, words }: Name): string =>
  text === text.toUpperCase() && (words > 1 || text.length > 5)
    ? text.replace(/(?<=\p{L})\p{L}+/gu, (rest) => rest.toLowerCase())
    : text;
