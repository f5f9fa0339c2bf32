import { type Fact, sumOf } from "@sincerely/core";
import { readFigures, termsOf, tokenize } from "@sincerely/english";
import type { Evidence } from "../asks/find-evidence";
import { weightOf } from "../wording/plain-terms";

// A story is long, so a line shares a word or two with it by chance. A figure counts for more than a word.
const RETOLD_FROM = 2.4;
const FIGURE_WEIGHT = 1.2;

/** The facts that a story may be about, likeliest first. */
export function findRetold(story: string, facts: readonly Fact[]): Evidence[] {
  const figuresIn = (text: string) => new Set(readFigures(tokenize(text)).map(({ amount }) => amount));
  const wordsIn = (text: string) => new Set(termsOf(text).filter((term) => !/\d/.test(term)));
  const [words, figures] = [wordsIn(story), figuresIn(story)];
  const lines = facts.map((fact) => ({ fact, terms: wordsIn(fact.text) }));
  const weigh = (term: string) => weightOf(term, lines.filter(({ terms }) => terms.has(term)).length);
  return lines
    .map(({ fact, terms }): Evidence => {
      const sharedWords = sumOf([...terms], (term) => (words.has(term) ? weigh(term) : 0));
      const strength = sharedWords + FIGURE_WEIGHT * [...figuresIn(fact.text)].filter((one) => figures.has(one)).length;
      return { ask: story, fact, level: strength >= RETOLD_FROM ? "shown" : "perhaps", strength };
    })
    .filter(({ strength }) => strength > 0)
    .sort((a, b) => b.strength - a.strength);
}
