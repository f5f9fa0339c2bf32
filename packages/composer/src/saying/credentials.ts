import type { Fact } from "@sincerely/core";
import { isPlace } from "@sincerely/documents";
import { bare, organisationName, withArticle, wordSet } from "@sincerely/english";
import { uncapitalised } from "../grammar/casing";
import { tagWords } from "../grammar/tagger";
import { tidy, withoutFullStop } from "../grammar/tidy";
import { CREDENTIAL, CREDENTIAL_SECTION, DEGREE, NOT_HELD, SCHOOL } from "./cues";

/** All that may stand in lower case beside a credential's name without bearing on whether it is held. */
const HARMLESS = wordSet(`
  of in and for the with from at no current active valid renewed issued full clean driving drivers driver's forklift
  enhanced hons honours honors distinction merit cum laude magna summa class first level`);
const MONTH = /^(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?$/;
const COUNTED = /\b(?:licen[cs]e|certificate|card|diploma|permit|ticket|degree)\b(?!s)/i;
const ABBREVIATION_THEN_SUBJECT = /^((?:[A-Z]\.?){2,4}[a-z]{0,2}\.?(?: \(Hons\))?) (?=\p{Lu}\p{Ll})(?!Hon)/u;
// Before this month, a course dated this year may still be going on.
const TERM_ENDED_BY = "08";
const LONGEST_CREDENTIAL = 16;

export const isCredential = ({ kind, section, text }: Fact): boolean =>
  kind === "education" ||
  CREDENTIAL_SECTION.test(section ?? "") ||
  (kind !== "achievement" && kind !== "position" && kind !== "note" && CREDENTIAL.test(text));

/** "Withdrawn 2021", "(Suspended)": anything but a school, a place, a date, a grade or a name. */
const mayBeRemark = (detail: string): boolean =>
  !SCHOOL.test(detail) &&
  !isPlace(detail) &&
  tagWords(detail.toLowerCase()).some(
    ({ key, isKnown }) =>
      (isKnown || key.endsWith("ed")) && /\p{L}{3}/u.test(key) && !HARMLESS.has(key) && !MONTH.test(key),
  );

/**
 * "a BSN from the University of Arizona (2011)". Null unless the line is nothing but a name, a school and a past date: any
 * remark may be what says that it is unfinished or has lapsed.
 */
export function nameOfCredential(fact: Fact, facts: readonly Fact[], today: string): string | null {
  if (!isCredential(fact)) return null;
  const line = withoutFullStop(tidy(fact.text));
  const words = line.split(" ");
  const [name = "", ...details] = line
    .replace(/(?<!,) (?:\(((?:19|20)\d\d)\)|((?:19|20)\d\d))$/, ", $1$2")
    .split(/,? – |, (?![^()]*\))/);
  const next = facts[facts.indexOf(fact) + 1];
  const remark = next?.kind === fact.kind && !DEGREE.test(next.text) && !CREDENTIAL.test(next.text) ? next.text : "";
  const isOpenEnded = /\d ?[-–—]$/.test(fact.text.trim());
  const isRemarkedOn =
    isOpenEnded ||
    words.some((word) => /^\W*\p{Ll}/u.test(word) && !HARMLESS.has(bare(word)) && !CREDENTIAL.test(word)) ||
    [...details, ...(name.match(/\([^()]*\)/g) ?? [])].some(mayBeRemark) ||
    [line, fact.section ?? "", remark].some((text) => NOT_HELD.test(text)) ||
    /\bpresent\b|[:;]|\. \p{Lu}.*\. /iu.test(line);
  const lastPast = Number(today.slice(0, 4)) - Number(today.slice(5, 7) < TERM_ENDED_BY);
  const isAhead = (`${line} ${remark}`.match(/\b20\d\d\b/g) ?? []).some((year) => Number(year) > lastPast);
  const isNamed = DEGREE.test(name) || CREDENTIAL.test(name) || CREDENTIAL_SECTION.test(fact.section ?? "");
  if (isRemarkedOn || isAhead || !isNamed || /^\d|^I /.test(name) || words.length > LONGEST_CREDENTIAL) return null;
  const cased = HARMLESS.has(bare(words[0])) && !/^\S+ (?:\p{Lu}\p{Ll}|\d)/u.test(name) ? uncapitalised(name) : name;
  const spelt = DEGREE.test(name) ? cased.replace(ABBREVIATION_THEN_SUBJECT, "$1 in ") : cased;
  const phrase = DEGREE.test(name) || COUNTED.test(name) ? withArticle(spelt) : spelt;
  const school = details.find((detail) => SCHOOL.test(detail) && !/[(\d]/.test(detail));
  // In "BLS, ACLS, NIHSS" the rest are no details of the first.
  if (!school && details.some((detail) => !/\d/.test(detail))) return null;
  const from = school ? `${phrase} from ${organisationName(school)}` : phrase;
  const aside = details.filter((detail) => detail !== school).join(", ");
  return aside ? `${from} (${aside.replace(/ ?\(([^()]*)\)/g, ", $1")})` : from;
}
