import wordnet from "../lexicon/wordnet.json";
import { likeness, type Vocabulary } from "./meaning";
import { stemOf } from "./stem";
import type { Token } from "./tokens";

// A dictionary's link ignores the context, so it counts for less than a group of the paraphrase table.
const KIN_WEIGHT = 0.6;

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
  return { kin, people: new Set(wordnet.people.split(" ")) };
}

// Read on first use, so that a command that checks nothing does not wait for it.
let loaded: ReturnType<typeof readDictionary> | undefined;
const dictionary = () => (loaded ??= readDictionary());

export const kinOf = ({ stem }: Token): readonly string[] => dictionary().kin.get(stem) ?? [];

/** Like `likeness`, but a synonym, a broader or narrower term or a derived form counts too. */
export const kinship = (token: Token, vocabulary: Vocabulary): number =>
  likeness(token, vocabulary) || (kinOf(token).some((stem) => vocabulary.has(stem)) ? KIN_WEIGHT : 0);

export const isInDictionary = ({ stem }: Token): boolean => dictionary().kin.has(stem);

/** A word for a person or a body of people. */
export const namesPeople = ({ word }: Token): boolean =>
  [word, word.replace(/s$/, ""), word.replace(/ies$/, "y"), word.replace(/men$/, "man")].some((form) =>
    dictionary().people.has(form),
  );
