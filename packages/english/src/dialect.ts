import type { Dialect } from "@sincerely/core";
import { spellingOf } from "./spelling";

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

// Signs of a British career, for a resume that gives no address and has no word that is spelt two ways.
const BRITISH_LIFE = /£|\b(?:rotas?|Hons|GCSEs?|NVQ|A-levels?|Ltd)\b/g;
const AMERICAN_LIFE = /\$|\b(?:GPA|Inc|LLC)\b/g;

/** From where a resume's owner lives and how they spell, which the resume shows unless it is known. */
export function guessDialect(resume: string, spelling = spellingOf(resume)): Dialect {
  const home = PLACES.find(([, place]) => place.test(resume.slice(0, HEAD_CHARACTERS)))?.[0];
  // Canadians write "colour" and "organize", so either spelling fits Canada.
  if (home === "ca" || (home && spelling !== "us")) return home;
  const count = (signs: RegExp) => resume.match(signs)?.length ?? 0;
  return spelling ?? (count(BRITISH_LIFE) > count(AMERICAN_LIFE) ? "uk" : "us");
}
