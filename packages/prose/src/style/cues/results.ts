import { phraseCounter } from "@sincerely/english";

/** Verbs that report a result, and so invite a figure. */
export const countResultVerbs = phraseCounter(`
  increased, reduced, cut, grew, raised, saved, improved, boosted, lowered, shortened, expanded, exceeded, delivered,
  generated, managed, led, trained, sped up, scaled`);

export const countSpelledFigures = phraseCounter(`
  doubled, tripled, halved, by (?:half|a third|a quarter), (?<!\\d )per ?cent,
  (?:team|staff|budget|group) of (?:three|four|five|six|seven|eight|nine|ten|eleven|twelve|fifteen|twenty)`);

/** A number after one of these words labels something: it is a date, a time, a place or a version. */
export const LABELS_A_NUMBER =
  /^(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sept?(?:ember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?|at|room|page|version|no|ext|suite|floor|grade|level|band)\.?$/i;

/** Likewise before one of these. */
export const FOLLOWS_A_LABEL =
  /^(?:[ap]\.?m\b|o['’]clock|(?:January|February|March|April|May|June|July|August|September|October|November|December)\b)/;

/** "6 years in payroll" is a length of service, not a result. */
export const LENGTH_OF_SERVICE = /^(?:years?|yrs?)\b|^\d+\+?-year/i;
