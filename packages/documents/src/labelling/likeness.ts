// What a few words look like by themselves, wherever they stand. The other models lean on this for their vocabulary.
import { FUNCTION_WORDS, foldCase, readVerb, wordsOf } from "@sincerely/english";
import { band, type Chain, loadChain } from "@sincerely/labelling";
import { isPlace, lookUpPlace } from "../names/places";
import { wordClassOf } from "../names/word-classes";
import weights from "./weights/likeness.json";

export const SECTION_KINDS = [
  "contact",
  "summary",
  "work",
  "volunteering",
  "education",
  "skills",
  "references",
  "other",
] as const;
export type SectionKind = (typeof SECTION_KINDS)[number];

export type Look =
  "title" | "employer" | "place" | "person" | "department" | "study" | "skill" | "prose" | "aside" | `#${SectionKind}`;

export type Likeness = {
  best: Look;
  of(...looks: Look[]): number;
  /** The chance that it heads a section of any kind. */
  heading: number;
};

export type Liken = (text: string) => Likeness;

const HEADINGS = SECTION_KINDS.map((kind) => `#${kind}` as const);
// The start of a long line tells what it is.
const WORDS_READ = 12;
const CHARACTERS_READ = 160;

export function likenessFeatures(whole: string): string[] {
  const text = whole.slice(0, CHARACTERS_READ);
  const words = wordsOf(text)
    .slice(0, WORDS_READ)
    .map((word) => word.replace(/\d/g, "0"));
  const classes = words.map(wordClassOf);
  const [first = "", last = ""] = [words[0], words.at(-1)];
  // "Director" in "Director of Sales".
  const cut = words.findIndex((word, at) => at > 0 && FUNCTION_WORDS.has(word) && word !== "and");
  const head = cut < 0 ? words.length - 1 : cut - 1;
  const written = text.split(" ").filter((word) => /^\p{L}{3}/u.test(word) && !FUNCTION_WORDS.has(foldCase(word)));
  const capitals = band(written.filter((word) => /^\p{Lu}/u.test(word)).length / written.length, 0.01, 0.6, 1);
  const casing = /\p{Ll}/u.test(text)
    ? `${capitals} ${/\p{Ll}\p{Lu}|\p{L}\.\p{Ll}/u.test(text)}`
    : `all ${text.length < 6}`;
  const length = band(words.length, 2, 3, 4, 6, 9);
  return [
    `length ${length}`,
    `case ${casing} ${length}`,
    `place ${lookUpPlace(text) ?? isPlace(text)} ${length}`,
    `ends ${/[.:]?$/.exec(text)?.[0]} ${/[&,]/.exec(text)?.[0]}`,
    `verb ${readVerb(first)?.form} ${readVerb(first)?.nounLike} ${length > 1}`,
    `whole ${words.length <= 3 ? words.join(" ") : ""}`,
    `first ${first}`,
    `head ${words[head]}`,
    `head-class ${classes[head]}`,
    `classes ${words.length <= 4 ? classes.join(" ") : ""}`,
    ...[2, 3, 4, 5].map((letters) => `ending ${(words[head] ?? last).slice(-letters)}`),
    ...words.flatMap((word) => [`word ${word}`, `root ${word.slice(0, 5)}`]),
    ...[...classes, "$"].map((name, at) => `pair ${classes[at - 1] ?? "^"} ${name}`),
  ];
}

export function likenWith(chain: Chain<Look>): Liken {
  return (text) => {
    const { labels, chance } = chain([[...new Set(likenessFeatures(text))]]);
    return { best: labels[0] ?? "aside", of: (...looks) => chance(0, ...looks), heading: chance(0, ...HEADINGS) };
  };
}

export const liken: Liken = likenWith(loadChain(weights));

/** The same, asking the model once for each text. Make one for each document. */
export function remembering(inner: Liken): Liken {
  const known = new Map<string, Likeness>();
  return (text) => {
    const likeness = known.get(text) ?? inner(text);
    known.set(text, likeness);
    return likeness;
  };
}

/** How sure a likeness is, in four steps. */
export const grade = (chance: number): number => band(chance, 0.1, 0.4, 0.8);

/** The looks that a text may have, as features. Every kind of heading counts as one. */
export function lookFeatures(name: string, { of, heading }: Likeness): string[] {
  const looks = ["title", "employer", "place", "person", "department", "study", "skill", "prose", "aside"] as const;
  return [...looks.map((look) => [look, of(look)] as const), ["heading", heading] as const].flatMap(([look, chance]) =>
    // Each step adds to the one below it, so a rare step still has weight.
    Array.from({ length: grade(chance) }, (_, step) => `${name} ${look} ${step}`),
  );
}
