import { type Fact, sumOf } from "@sincerely/core";
import { readFigures, termsOf, tokenize } from "@sincerely/english";
import type { Evidence } from "../asks/find-evidence";
import { weightOf } from "../wording/plain-terms";

// A story is long, so a line shares a word or two with it by chance. A figure counts for more than a word.
const RETOLD_FROM = 2.4;
const FIGURE_WEIGHT = 1.2;

type Reading = { words: Set<string>; figures: Set<number> };

const read = (text: string): Reading => ({
  words: new Set(termsOf(text).filter((term) => !/\d/.test(term))),
  figures: new Set(readFigures(tokenize(text)).map(({ amount }) => amount)),
});

// Each sentence of a letter is held against the same facts.
const readings = new WeakMap<Fact, Reading>();

function readFact(fact: Fact): Reading {
  const reading = readings.get(fact) ?? read(fact.text);
  readings.set(fact, reading);
  return reading;
}

/** The facts that a story may be about, likeliest first. */
export function findRetold(story: string, facts: readonly Fact[]): Evidence[] {
  const { words, figures } = read(story);
  const lines = facts.map((fact) => ({ fact, shared: [...readFact(fact).words].filter((term) => words.has(term)) }));
  const holders = new Map<string, number>();
  for (const term of lines.flatMap(({ shared }) => shared)) holders.set(term, (holders.get(term) ?? 0) + 1);
  return lines
    .map(({ fact, shared }): Evidence => {
      const sharedFigures = [...readFact(fact).figures].filter((one) => figures.has(one)).length;
      const strength = sumOf(shared, (term) => weightOf(term, holders.get(term) ?? 0)) + FIGURE_WEIGHT * sharedFigures;
      return { ask: story, fact, level: strength >= RETOLD_FROM ? "shown" : "perhaps", strength };
    })
    .filter(({ strength }) => strength > 0)
    .sort((a, b) => b.strength - a.strength);
}
