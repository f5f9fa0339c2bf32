import {
  type Figure,
  isCapitalised,
  isPastTense,
  lineOf,
  phraseBefore,
  phraseFrom,
  readFigures,
  type Token,
} from "@sincerely/english";
import { namesPeople } from "@sincerely/english/synonyms";
import type { Claim, Entry, Evidence } from "@sincerely/evidence/claims";
import { isContent, isEveryday, kinship, likeness, overlap, stemsOf, vocabularyOf } from "@sincerely/evidence/claims";
import { CHANGING, LOWERING, RAISING } from "../lexicon/verbs";

const lowering = stemsOf(LOWERING);
const raising = stemsOf(RAISING);
const changing = stemsOf([...LOWERING, ...RAISING, ...CHANGING]);
// How far back from a figure its verb may stand: "cut the time to close the books by 30%".
const REACH = 10;
// With this many words in common, a fact is the one that the sentence retells.
export const RETOLD = 1.75;
// The same number of people and one more word or sense in common is seldom chance.
const SAME_PEOPLE = 0.75;
// A number up to this one, with no word in common, is in the resume by chance.
const COMMON_FIGURE = 20;
// With this many of a fact's very words, a sentence is a copy rather than a retelling.
const COPIED = 3;

/** Whether a figure that a fact holds is put on the same thing as it is there. */
export function measuresTheSame(figure: Figure, claim: Claim, entry: Entry, evidence: Evidence): boolean {
  const isKnown = (token: Token) =>
    figure.unit === "count"
      ? likeness(token, entry.words) > 0 || (token === subject.at(-1) && kinship(token, measured(figure, entry)) > 0)
      : likeness(token, entry.words) > 0 ||
        entry.wordsWithJob.has(token.stem) ||
        kinship(token, measured(figure, entry)) > 0;
  const subject = subjectOf(figure, claim.tokens);
  const [retold] = claim.support.entries;
  const shared = overlap(claim.words, entry);
  const isReversed = isOpposite(figure, claim.tokens, entry) && subject.every(({ stem }) => entry.words.has(stem));
  if (isReversed || isWrongEnd(figure, claim.tokens, entry)) return false;
  const counts = (source: Figure) =>
    subjectOf(source, entry.tokens).some(({ stem }) => subject.some((word) => word.stem === stem));
  const rivals =
    figure.unit === "count" ? entry.figures.filter((source) => isSameKind(figure, source) && counts(source)) : [];
  const isSwapped =
    rivals.length > 0 && hasSubject(entry, figure) && !rivals.some((source) => restates(figure, source));
  if (isSwapped) return false;
  if (subject.some(({ stem }) => entry.words.has(stem))) return true;
  // "Customer satisfaction" is not another word for this fact's orders when another fact speaks of just that.
  const isElsewhere =
    subject.filter((word) => claim.words.includes(word)).length > 1 &&
    evidence.entries.some(({ words }) => subject.every(({ stem }) => words.has(stem)));
  if (isElsewhere) return false;
  // A looser word will do only while no other fact fits the sentence far better.
  const isRivalled =
    retold && !claim.support.entries.includes(entry) && overlap(claim.words, retold) >= shared + RETOLD;
  if (isRivalled && (subject.length > 0 || retold.figures.some((source) => isSameKind(figure, source)))) return false;
  if ((figure.unit === "count" || subject.length === 0) && isCorroborated(figure, claim, entry, evidence)) return true;
  if (subject.some(isKnown) || isNamedAfter(figure, claim.tokens, entry)) return true;
  if (subject.length === 0 && (claim.words.length === 0 || claim.words.some(isKnown))) return true;
  return !isOpposite(figure, claim.tokens, entry) && !namesAnotherThing(figure, claim, entry, evidence);
}

/** A word that the tables lack may be the writer's own name for the thing, so a difference has to be shown. */
function namesAnotherThing(figure: Figure, claim: Claim, entry: Entry, { entries, post }: Evidence): boolean {
  const [subject, original] = [subjectOf(figure, claim.tokens), subjectsIn(entry, figure)];
  const shared = overlap(claim.words, entry);
  if (shared === 0 && figure.amount <= COMMON_FIGURE) return true;
  const head = subject.at(-1);
  if (!head) return figure.unit === "time" || figure.unit === "year";
  if (original.length === 0) return shared < RETOLD && isEveryday(head);
  const isCount = figure.unit === "count";
  if (isCount ? isOtherKind(subject, original) || isOtherKind(original, subject) : shared === 0) return true;
  if (claim.support.entries.some((other) => overlap(claim.words, other) >= Math.max(RETOLD, shared + 1))) return true;
  const isTaken = post.asked.has(head.stem) || entries.some(({ words }) => words.has(head.stem));
  if (isTaken || (!isCount && isEveryday(head) && original.some(isEveryday))) return true;
  // Someone who keeps the fact's own words for all the rest has not merely reworded the thing measured.
  return claim.words.filter(({ stem }) => entry.words.has(stem)).length >= COPIED;
}

/**
 * No table holds every word for a thing. A word for people passes where the fact counts people and the sentence
 * draws on that fact. Any other must be unfamiliar, in a sentence that is plainly this fact.
 */
function isCorroborated(figure: Figure, claim: Claim, entry: Entry, { entries }: Evidence): boolean {
  const subject = subjectOf(figure, claim.tokens);
  const isHere = (other: Figure) => entry.figures.some((source) => restates(other, source));
  const hasSecondFigure = readFigures(claim.tokens).some((other) => other.from !== figure.from && isHere(other));
  if (subject.length === 0)
    return hasSecondFigure || (claim.employer !== null && claim.employer === entry.fact.position?.employer);
  const rest = claim.words.filter((word) => !subject.includes(word));
  const shared = hasSecondFigure ? RETOLD : overlap(rest, entry);
  if (!arePeople(subject)) return shared >= RETOLD && !subject.some(isEveryday);
  const isRival = (other: Entry) =>
    other !== entry &&
    overlap(rest, other) >= shared &&
    other.figures.some((source) => arePeople(subjectOf(source, other.tokens)));
  return arePeople(subjectsIn(entry, figure)) && shared >= SAME_PEOPLE && (shared >= RETOLD || !entries.some(isRival));
}

const arePeople = (subject: readonly Token[]): boolean => subject.slice(-1).some(namesPeople);

// The dictionary lacks many trades' words for their workers, but the ending gives them away.
const isOtherKind = (people: readonly Token[], other: readonly Token[]): boolean =>
  arePeople(people) && !arePeople(other) && !/(?:[^d]er|or|ist|ee)s$/.test(other.at(-1)?.word ?? "");

/** "£900 in tax that was overpaid": the fact's own word for the thing comes a little later in the phrase. */
function isNamedAfter(figure: Figure, tokens: readonly Token[], entry: Entry): boolean {
  const following = tokens.slice(figure.to, figure.to + REACH);
  const end = following.findIndex(({ word }) => /^(?:[,;]|and|by|while|through|with|after|for)$/.test(word));
  const phrase = end < 0 ? following : following.slice(0, end);
  return (
    figure.unit === "money" && subjectsIn(entry, figure).some(({ stem }) => phrase.some((word) => word.stem === stem))
  );
}

const subjectsIn = (entry: Entry, figure: Figure): Token[] =>
  entry.figures.filter((source) => restates(figure, source)).flatMap((source) => subjectOf(source, entry.tokens));

const measured = (figure: Figure, entry: Entry) => vocabularyOf(subjectsIn(entry, figure));

const hasSubject = (entry: Entry, figure: Figure): boolean => subjectsIn(entry, figure).length > 0;

/** The words for what a figure counts or measures. */
export function subjectOf({ from, to, unit }: Figure, tokens: readonly Token[]): Token[] {
  const [before, after] = [tokens[from - 1], tokens[to]?.word ?? ""];
  const nouns = (phrase: Token[]) => phrase.filter((token) => isContent(token) && !changing.has(token.stem));
  if (unit === "year" || unit === "time") return [];
  if (unit === "count") {
    if (before && from > 1 && isCapitalised(before)) return [before, ...nouns(phraseFrom(tokens, to))];
    const phrase = phraseFrom(tokens, to);
    const counted = nouns(phrase.slice(0, phrase.findIndex(({ word }) => /[^s]s$/.test(word)) + 1 || undefined));
    if (counted.length > 0) return counted;
    return before?.word === "of" ? nouns(phraseBefore(tokens, from - 1).slice(-1)) : [];
  }
  const verb = verbBefore(from, tokens);
  const object = verb < 0 ? [] : nouns(tokens.slice(verb + 1, from));
  if (object.length > 0) return object;
  const periodEnd = /^(?:a|per) (?:year|month|week)$/.test(lineOf(tokens.slice(to, to + 2))) ? to + 2 : to;
  const complement = nouns(phraseFrom(tokens, /^(?:in|of)$/.test(tokens[periodEnd]?.word ?? "") ? periodEnd + 1 : to));
  if (complement.length > 0 && after !== "thanks") return complement;
  return verb < 0 ? [] : nouns(phraseBefore(tokens, verb));
}

function verbBefore(at: number, tokens: readonly Token[]): number {
  for (let index = at - 1; index >= Math.max(0, at - REACH); index--) {
    const token = tokens[index];
    if (!token || /^[,;]$/.test(token.word)) break;
    if (changing.has(token.stem) && (isPastTense(token) || token.word.endsWith("ing"))) return index;
  }
  return -1;
}

/** "Raised costs by 12%" where the fact lowered them. */
function isOpposite(figure: Figure, tokens: readonly Token[], entry: Entry): boolean {
  const direction = ({ from }: Figure, within: readonly Token[]) => {
    const stem = within[verbBefore(from, within)]?.stem ?? "";
    return Number(raising.has(stem)) - Number(lowering.has(stem));
  };
  const sources = entry.figures.filter((source) => restates(figure, source));
  const isOtherWay = (source: Figure) => direction(source, entry.tokens) * direction(figure, tokens) < 0;
  return sources.length > 0 && sources.every(isOtherWay);
}

/** "From 1% to 4%" where the fact went from 4% to 1%. */
function isWrongEnd(figure: Figure, tokens: readonly Token[], entry: Entry): boolean {
  const sources = entry.figures.filter((source) => restates(figure, source));
  const isOtherEnd = ({ from }: Figure) =>
    /^(?:from to|to from)$/.test(`${tokens[figure.from - 1]?.word} ${entry.tokens[from - 1]?.word}`);
  return figure.unit !== "year" && sources.length > 0 && sources.every(isOtherEnd);
}

// How far "about", "over" and "nearly" stretch: "over 40" is fair for 52, and "about 50" for 46.
const ABOUT = 0.12;
const OVER = 2;
const UNDER = 0.75;

export const isSameKind = (a: Figure, b: Figure): boolean =>
  a.unit === b.unit ? a.currency === b.currency : [a, b].every(({ unit }) => unit === "count" || unit === "year");

/** Whether a figure, with its "about" or "more than", is a fair way to state a value. */
function states({ value, bound }: Figure, actual: number): boolean {
  if (Math.abs(value - actual) <= Math.abs(actual) * 1e-9) return true;
  if (bound === "over") return actual > value && actual < value * OVER;
  if (bound === "under") return actual < value && actual >= value * UNDER;
  if (bound === "scale") return actual >= value * 1.5 && actual < value * 1000;
  return bound === "about" && Math.abs(value - actual) <= actual * ABOUT;
}

export const restates = (figure: Figure, source: Figure): boolean =>
  (isSameKind(figure, source) || (figure.unit === "count" && source.unit === "money" && figure.value >= 1000)) &&
  states(figure, source.value);

/** The same bare number: "it took 5 days, and now takes 2". */
export const abbreviates = (figure: Figure, source: Figure): boolean =>
  figure.unit === "count" && source.unit === "time" && figure.amount === source.amount;

/** Whether a figure is the difference or the change between two neighbouring figures of a fact. */
export function followsFrom(figure: Figure, sources: readonly Figure[]): boolean {
  return sources.some((before, index) => {
    const after = sources[index + 1];
    if (!after || !isSameKind(before, after) || before.unit === "year") return false;
    const difference = Math.abs(after.value - before.value);
    if (figure.unit !== "percent") return isSameKind(figure, before) && states(figure, difference);
    const change = (100 * difference) / before.value;
    return (
      states(figure, change) ||
      Math.abs(change - figure.value) < 1 ||
      (before.unit === "percent" && states(figure, difference))
    );
  });
}
