import { isDeterminer } from "./function-words";
import { bare } from "./words";

/** "a" or "an", by the sound that the phrase starts with. */
export function indefiniteArticle(phrase: string): "a" | "an" {
  const isSpelledOut = /^(?:[A-Z]{2,3}\b|[A-Z][.&\d]|[A-Z][^AEIOUa-z\s]{2}|M[SE][a-z]|HVAC)/.test(phrase);
  if (isSpelledOut) return /^[AEFHILMNORSX]/.test(phrase) ? "an" : "a";
  if (/^[$£€]?(?:8|1[18](?!\d))/.test(phrase) || /^(?:hour|honest|hono)/i.test(phrase)) return "an";
  return /^[aeiou]/i.test(phrase) && !/^(?:uni[^nm]|us[aeu]|uti|eu|one\b)/i.test(phrase) ? "an" : "a";
}

export const withArticle = (phrase: string): string =>
  isDeterminer(bare(phrase.split(" ", 1)[0])) ? phrase : `${indefiniteArticle(phrase)} ${phrase}`;

/** Mends "a" and "an" after the word behind them has changed. */
export const mendArticles = (text: string): string =>
  text.replace(/\ban? (?=(\S+))/g, (_, next: string) => `${indefiniteArticle(next)} `);

/** "the City of Leeds", but "Leeds City Council". */
export const organisationName = (name: string): string =>
  /^(?:City|County|University|Department|Ministry|Office|State|Bank|Museum|Institute|Borough|Town|Port|Law Offices?) (?:of|for) |\b(?:Army|Navy|Air Force)$/.test(
    name,
  )
    ? `the ${name}`
    : name;
