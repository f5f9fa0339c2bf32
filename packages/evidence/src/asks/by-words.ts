// What words alone can tell of a line of the post: that a fact says the very thing, or that it is near.
import { isCapitalised, splitAt, type Token } from "@sincerely/english";
import { CERTIFYING } from "../facts/credentials";
import type { Entries, Entry } from "../facts/entries";
import { contentOf, hasName, pairsOf } from "../facts/likeness";
import { weightOf } from "../wording/plain-terms";
import { type Ask, holdsDegree, isOnPaper } from "./ask";

// In weighted words. One rare word in common is a hint. A fact is close with more than that, or with most of a short line.
const HINT = 0.6;
const CLOSE = { shared: 1.25, covered: 0.3, mostly: 0.6 };

/** The lines that share words with it, each with a strength that is 1 where it is close. */
export function findSharing({ words }: Ask, entries: Entries): Map<Entry, number> {
  const shared = new Map<Entry, number>();
  let whole = 0;
  for (const word of words.filter(({ kind }) => kind === "word")) {
    const holders = entries.like(word);
    // Notes do not count, so that telling a story does not reshuffle the letter.
    const weight = weightOf(
      word.stem,
      [...holders].filter(([{ fact }, worth]) => worth === 1 && fact.kind === "achievement").length,
    );
    whole += weight;
    for (const [entry, worth] of holders) shared.set(entry, (shared.get(entry) ?? 0) + weight * worth);
  }
  const strengthOf = (sum: number) =>
    Math.max(Math.min(sum / CLOSE.shared, sum / whole / CLOSE.covered), sum / whole / CLOSE.mostly);
  return new Map([...shared].flatMap(([entry, sum]) => (sum >= HINT ? [[entry, strengthOf(sum)] as const] : [])));
}

/** The lines that hold every telling word of each thing asked for, or of one of a choice. Part is not enough. */
export function findVerbatim(ask: Ask, entries: Entries): Entry[] {
  const { degree, months } = ask;
  const degrees = degree === undefined ? [] : entries.all.filter((entry) => holdsDegree(entry, degree));
  // With years asked for too, the degree is one thing and the work another.
  const isOfDegree = degree !== undefined && months === 0;
  const lines = isOfDegree ? degrees : entries.all;
  const needs = needsOf(ask);
  if (needs.length === 0) return lines.filter(({ fact }) => (months > 0 ? fact.kind === "position" : isOfDegree));
  const found = needs.map((choice) => lines.filter((entry) => choice.some((phrase) => says(entry, phrase))));
  if (!found.every(({ length }) => length > 0)) return [];
  // One line for each thing comes first, so that a short list still shows them all.
  return [...new Set([...found.flatMap((own) => own.slice(0, 1)), ...(isOfDegree ? [] : degrees), ...found.flat()])];
}

const isPaper = ({ word }: Token): boolean => CERTIFYING.test(word);

function says({ words, tokens, fact }: Entry, phrase: readonly Token[]): boolean {
  return phrase.every((token, at) => {
    if (isPaper(token)) return isOnPaper(fact, fact.text);
    // A grade stays with its noun, so that "Class A" is not "Class B".
    if (isGrade(token) && at > 0) return pairsOf(tokens).includes(`${phrase[at - 1]?.stem} ${token.stem}`);
    return hasName(token, words);
  });
}

const isGrade = ({ text }: Token): boolean => /^(?:[A-E]\d?|\d)$/.test(text);

/** Needs that must all be met, each by any one of its phrases. Examples stand for what they are examples of. */
function needsOf({ tokens }: Ask): Token[][][] {
  const phrasesOf = (own: readonly Token[], joint: RegExp) =>
    splitAt(own, joint)
      .map((part) =>
        part.filter(
          (token, at) =>
            contentOf([token]).length > 0 || (at > 0 && isGrade(token)) || (isCapitalised(token) && at > 0),
        ),
      )
      .filter((phrase) => phrase.some((token) => !isPaper(token)));
  const [general = [], ...examples] = splitAt(tokens, /^(?:such|eg)$/);
  if (examples.length > 0) return [phrasesOf(examples.flat(), /^(?:,|\/|or|and)$/)];
  return splitAt(general, /^(?:and|;|&|including)$/)
    .flatMap((part) =>
      part.some(({ word }) => word === "or")
        ? [phrasesOf(part, /^(?:,|or)$/)]
        : phrasesOf(part, /^,$/).map((phrase) => [phrase]),
    )
    .filter((choice) => choice.length > 0);
}
