import { measureHabits } from "@sincerely/prose";

export const DIALECTS = ["us", "uk", "ca", "au"] as const;
export type Dialect = (typeof DIALECTS)[number];

const PLACES: [Dialect, RegExp][] = [
  ["au", /\bAustralia\b|\+61\b|\.au\b|\b(?:NSW|VIC|QLD|TAS)\b|\b(?:Sydney|Brisbane|Adelaide|Canberra)\b/],
  [
    "ca",
    /\bCanada\b|\b[A-Z]\d[A-Z] ?\d[A-Z]\d\b|, (?:ON|BC|AB|QC|MB|SK|NS)\b|\b(?:Toronto|Ottawa|Montr[eé]al|Calgary|Ontario)\b/,
  ],
  [
    "uk",
    /\b(?:United Kingdom|UK|England|Scotland|Wales|Ireland|New Zealand|NHS|GCSEs?)\b|\+44\b|\.uk\b|\b07\d{3} ?\d{6}\b|£/,
  ],
];
// The contact lines. A place further down may only be somewhere they once worked.
const HEAD_CHARACTERS = 400;

/** From where a resume's owner lives and how it is spelt. */
export function guessDialect(resume: string): Dialect {
  const { spelling } = measureHabits(resume);
  const home = PLACES.find(([, place]) => place.test(resume.slice(0, HEAD_CHARACTERS)))?.[0];
  // Canadians write "colour" and "organize", so either spelling fits Canada.
  if (home === "ca" || (home && spelling !== "us")) return home;
  return spelling === "uk" ? "uk" : "us";
}
