import { stemmer } from "stemmer";
import { foldSpelling } from "./spelling";
import { PLAIN_FORMS } from "./verb-lists";

/** Words that a suffix stemmer cannot bring home, each line to its first. */
const SAME_WORDS = [
  "child children",
  "drive driver",
  "analyze analysis analyses",
  "outstanding excellent excellence",
  "postgresql postgres",
  "kubernetes k8s",
  "go golang",
  "javascript js",
  "react reactjs",
  "node nodejs",
];

/** Words that the stemmer would merge with an unrelated one: "hospitality" with "hospital". */
const OWN_STEMS = [
  "hospitality",
  "community communities",
  "accounting accountant accountants accountancy",
  "international internationally",
  "internal internally",
  "organic",
  "animation animations animator",
];

const toFirst = (families: string[]): ReadonlyMap<string, string> =>
  new Map(families.flatMap((family) => family.split(" ").map((word, _, [first = word]) => [word, first])));
const [sameWords, ownStems] = [toFirst(SAME_WORDS), toFirst(OWN_STEMS)];

// A shorter word is as likely an acronym as a plural. No word is longer, and the stemmer slows down on what is.
const STEMMED = /^[a-z]{4,40}$/;
// The editor checks as the user types, and so stems the same words again and again. This holds many resumes' worth.
const MOST_REMEMBERED = 20_000;
const remembered = new Map<string, string>();

/** The stem of a lower-case word: the same for all its forms, and for its British and American spellings. */
export function stemOf(word: string): string {
  const plain = PLAIN_FORMS.get(word) ?? sameWords.get(word) ?? word;
  if (!STEMMED.test(plain)) return plain;
  if (remembered.size >= MOST_REMEMBERED) remembered.clear();
  const stem = remembered.get(plain) ?? ownStems.get(plain) ?? stemmer(foldSpelling(plain));
  remembered.set(plain, stem);
  return stem;
}
