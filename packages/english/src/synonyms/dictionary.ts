import { stemOf } from "../stem";
import type { Token } from "../tokens";
import wordnet from "./wordnet.json";

function readDictionary() {
  const kin = new Map<string, string[]>();
  const stems = new Map<string, string>();
  const link = (from: string, to: string[]) => kin.get(from)?.push(...to) ?? kin.set(from, [...to]);
  for (const row of wordnet.kin.split(",")) {
    const [head = "", ...others] = row.split(" ").map((word) => {
      if (!stems.has(word)) stems.set(word, stemOf(word));
      return stems.get(word) ?? word;
    });
    link(head, others);
    for (const other of others) link(other, [head]);
  }
  return kin;
}

// Read on first use, so that a command that checks nothing does not wait for it.
let loaded: ReturnType<typeof readDictionary> | undefined;
const dictionary = () => (loaded ??= readDictionary());

export const kinOf = ({ stem }: Token): readonly string[] => dictionary().get(stem) ?? [];

export const isInDictionary = ({ stem }: Token): boolean => dictionary().has(stem);

let people: ReadonlySet<string> | undefined;
let words: ReadonlySet<string> | undefined;

const singulars = (word: string) => [
  word,
  word.replace(/s$/, ""),
  word.replace(/ies$/, "y"),
  word.replace(/men$/, "man"),
];

/** A word for a person or a body of people. */
export function namesPeople({ word }: Pick<Token, "word">): boolean {
  people ??= new Set(wordnet.people.split(" "));
  return singulars(word).some((form) => people?.has(form));
}

/** Whether a lower-case word is in the dictionary as it stands, or as a plural. Quicker to load than stems are. */
export function isDictionaryWord(word: string): boolean {
  words ??= new Set(wordnet.kin.split(/[, ]/));
  return singulars(word).some((form) => words?.has(form));
}
