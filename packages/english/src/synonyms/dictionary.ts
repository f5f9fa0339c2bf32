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
  return { kin, people: new Set(wordnet.people.split(" ")) };
}

// Read on first use, so that a command that checks nothing does not wait for it.
let loaded: ReturnType<typeof readDictionary> | undefined;
const dictionary = () => (loaded ??= readDictionary());

export const kinOf = ({ stem }: Token): readonly string[] => dictionary().kin.get(stem) ?? [];

export const isInDictionary = ({ stem }: Token): boolean => dictionary().kin.has(stem);

/** A word for a person or a body of people. */
export const namesPeople = ({ word }: Token): boolean =>
  [word, word.replace(/s$/, ""), word.replace(/ies$/, "y"), word.replace(/men$/, "man")].some((form) =>
    dictionary().people.has(form),
  );
