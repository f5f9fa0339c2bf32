import type { Finding } from "../../finding";
import { DISCOURSE_NOUNS } from "../../lexicon/plain-words";
import { CHANGING, LOWERING, RAISING } from "../../lexicon/verbs";
import { type Figure, readFigures } from "../../reading/figures";
import { isContent, likeness, stemsOf } from "../../reading/meaning";
import { isCapitalised, isPastTense, lineOf, phraseBefore, phraseFrom, type Token } from "../../reading/tokens";
import type { Entry, Evidence } from "../evidence";
import { abbreviates, followsFrom, isSameKind, restates } from "../figure-match";
import type { Claim } from "../statement";
import { overlap } from "../support";
import { checkDate, checkTenure, isTenure } from "./years";

const lowering = stemsOf(LOWERING);
const raising = stemsOf(RAISING);
const changing = stemsOf([...LOWERING, ...RAISING, ...CHANGING]);
// How far back from a figure its verb may stand: "cut the time to close the books by 30%".
const REACH = 10;
// With this many words in common, a fact is the one that the sentence retells.
const RETOLD = 1.75;

/** Every figure must be in a fact, or follow from one, and measure what it measures there. */
export function checkFigures(claim: Claim, evidence: Evidence): Finding[] {
  const figures = readFigures(claim.tokens);
  return figures.flatMap((figure) => {
    if (isFigureOfSpeech(figure, claim.tokens)) return [];
    const holders = evidence.entries.filter((entry) => holds(entry, figure, claim));
    const placed = holders.some((entry) => measuresTheSame(figure, claim, entry));
    if (figure.unit === "year") return placed ? [] : checkDate(figure, claim, evidence);
    if (placed) return [];
    if (isTenure(figure, claim, evidence)) return checkTenure(figure, claim, evidence);
    return [report(figure, figures, claim, holders)];
  });
}

function isFigureOfSpeech({ from, to, amount, unit }: Figure, tokens: readonly Token[]): boolean {
  const around = lineOf(tokens.slice(Math.max(0, from - 1), to + 2));
  if (/24 \/ 7|\/ 7\b|\b1 : 1\b|: 1\b|\bnotice\b|\bago\b|\bcovid 19\b|\b401 \(? ?k/.test(around)) return true;
  if (amount === 1 && tokens[from]?.kind === "word") return unit === "count" || /\bone day\b/.test(around);
  return (
    unit === "count" &&
    amount <= 5 &&
    phraseFrom(tokens, to)
      .slice(0, 2)
      .some(({ word }) => DISCOURSE_NOUNS.has(word))
  );
}

function holds(entry: Entry, figure: Figure, claim: Claim): boolean {
  if (entry.figures.some((source) => restates(figure, source) || abbreviates(figure, source))) return true;
  return claim.support.entries.includes(entry) && followsFrom(figure, entry.figures);
}

function measuresTheSame(figure: Figure, claim: Claim, entry: Entry): boolean {
  const isKnown = (token: Token) => likeness(token, entry.wordsWithJob) > 0;
  const subject = subjectOf(figure, claim.tokens);
  const [retold] = claim.support.entries;
  const shared = overlap(claim.words, entry);
  if (isReversed(figure, claim.tokens, entry, subject)) return false;
  const counts = (source: Figure) =>
    subjectOf(source, entry.tokens).some(({ stem }) => subject.some((word) => word.stem === stem));
  const rivals =
    figure.unit === "count" ? entry.figures.filter((source) => isSameKind(figure, source) && counts(source)) : [];
  const isSwapped =
    rivals.length > 0 && hasSubject(entry, figure) && !rivals.some((source) => restates(figure, source));
  if (isSwapped) return false;
  if (subject.some(({ stem }) => entry.words.has(stem))) return true;
  // A looser word will do only while no other fact fits the sentence far better.
  const isRivalled =
    retold && !claim.support.entries.includes(entry) && overlap(claim.words, retold) >= shared + RETOLD;
  if (isRivalled) return false;
  if (subject.length > 0)
    return subject.some(isKnown) || (figure.unit !== "count" && !hasSubject(entry, figure) && shared >= RETOLD);
  return claim.words.length === 0 || claim.words.some(isKnown);
}

const hasSubject = (entry: Entry, figure: Figure): boolean =>
  entry.figures.some((source) => restates(figure, source) && subjectOf(source, entry.tokens).length > 0);

/** The words for what a figure counts or measures. */
function subjectOf({ from, to, unit }: Figure, tokens: readonly Token[]): Token[] {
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
function isReversed(figure: Figure, tokens: readonly Token[], entry: Entry, subject: readonly Token[]): boolean {
  const direction = ({ from }: Figure, within: readonly Token[]) => {
    const stem = within[verbBefore(from, within)]?.stem ?? "";
    return Number(raising.has(stem)) - Number(lowering.has(stem));
  };
  const sources = entry.figures.filter((source) => restates(figure, source));
  const isOpposite = (source: Figure) => direction(source, entry.tokens) * direction(figure, tokens) < 0;
  return sources.length > 0 && sources.every(isOpposite) && subject.every((word) => entry.words.has(word.stem));
}

function report(figure: Figure, figures: readonly Figure[], claim: Claim, holders: readonly Entry[]): Finding {
  const range = { start: figure.start, end: figure.end };
  const subject = subjectOf(figure, claim.tokens);
  for (const entry of claim.support.entries) {
    if (overlap(claim.words, entry) < 1 || holders.includes(entry)) continue;
    const fit = (source: Figure) =>
      subjectOf(source, entry.tokens).filter(({ stem }) => subject.some((word) => word.stem === stem)).length;
    const suggestions = entry.figures
      .filter((source) => source.unit === figure.unit && !figures.some((other) => restates(other, source)))
      .filter((source) => fit(source) > 0 || (isSameKind(figure, source) && overlap(claim.words, entry) >= RETOLD))
      .sort((a, b) => fit(b) - fit(a))
      .map(({ start, end }) => entry.fact.text.slice(start, end));
    if (suggestions.length === 0) continue;
    return {
      rule: "changed-figure",
      range,
      message: `Your facts say ${suggestions[0]}.`,
      suggestions,
      fact: entry.fact,
    };
  }
  const [holder] = holders.toSorted((a, b) => overlap(claim.words, b) - overlap(claim.words, a));
  return holder
    ? {
        rule: "misplaced-figure",
        range,
        message: "In your facts, this figure measures something else.",
        fact: holder.fact,
      }
    : { rule: "new-figure", range, message: "This figure is not in your facts.", fact: claim.support.entries[0]?.fact };
}
