import { type Figure, lineOf, phraseFrom, readFigures, type Token } from "@sincerely/english";
import { type Claim, type Entry, type Evidence, overlap } from "@sincerely/evidence/claims";
import type { Finding } from "../findings/finding";
import { DISCOURSE_NOUNS } from "../lexicon/plain-words";
import { abbreviates, followsFrom, isSameKind, measuresTheSame, RETOLD, restates, subjectOf } from "./figure-subject";
import { checkDate, checkTenure, isTenure } from "./years";

/** Every figure must be in a fact, or follow from one, and measure what it measures there. */
export function checkFigures(claim: Claim, evidence: Evidence): Finding[] {
  const figures = readFigures(claim.tokens);
  return figures.flatMap((figure) => {
    if (isFigureOfSpeech(figure, claim.tokens)) return [];
    const holders = evidence.entries.filter((entry) => holds(entry, figure, claim));
    const placed = holders.some(
      (entry) => isInName(figure, claim, entry) || measuresTheSame(figure, claim, entry, evidence),
    );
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

/** A figure in the name of a listed skill, such as "10-key", measures nothing. */
function isInName({ from }: Figure, claim: Claim, { fact, tokens }: Entry): boolean {
  if (fact.kind !== "skill" || tokens.length < 2) return false;
  const name = lineOf(tokens);
  return tokens.some(
    (_, at) => at <= from && lineOf(claim.tokens.slice(from - at, from - at + tokens.length)) === name,
  );
}

function holds(entry: Entry, figure: Figure, claim: Claim): boolean {
  if (entry.figures.some((source) => restates(figure, source) || abbreviates(figure, source))) return true;
  return claim.support.entries.includes(entry) && followsFrom(figure, entry.figures);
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
