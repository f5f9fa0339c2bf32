import { type Fact, sumOf } from "@sincerely/core";
import { termsOf } from "@sincerely/english";
import { overlap } from "../wording/relatedness";

/** How a fact bears on a line of the post, or on a story. The plan knows nothing else of how that is found. */
export type Evidence = { ask: string; fact: Fact; level: "shown" | "perhaps"; strength: number };

/** Words that name no skill, tool or credential, so that sharing one says little. */
export const PLAIN_TERMS: ReadonlySet<string> = new Set(
  termsOf(`absence accurate acutely against answer area behind best busy carry charge check clear colleague common complete
  correct create daily day deliver develop discrepancy ensure every explain fast find finding first follow get give good
  grow handle help high improve investigate issue job keep large level look maintain make meet member monthly need new newly
  order part people person prepare problem produce provide qualified quality question quick raise range record recurring regular
  run safe set shape share short small solve spot standard support take task team time tune unit unwell use volume weekly year month week
  well work write evidence experience proven track strong
  automate assess evaluate plan lead build design manage oversee own improvement safety staff customer`),
);

const PLAIN_WEIGHT = 0.4;
// In weighted words. One rare word in common is a hint, and it takes more to show anything.
const SHARED_FOR = { shown: 1.25, perhaps: 0.6 };
const COVERED_FOR_SHOWN = 0.3;
// Most of a short line is as good as several words of a long one.
const MOSTLY_COVERED = 0.6;

// A story is long, so a line shares a word or two with it by chance. A figure counts for more than a word.
const RETOLD_FROM = 2.4;
const FIGURE_WEIGHT = 1.2;

// A word that is all over the resume, such as "patient" in a nurse's, picks out no line.
const weightAmong = (lines: readonly { terms: ReadonlySet<string> }[]) => (term: string) =>
  (PLAIN_TERMS.has(term) ? PLAIN_WEIGHT : 1) /
  Math.max(1, lines.filter(({ terms }) => terms.has(term)).length - 1) ** 0.3;

/** Every fact that bears on each ask, strongest first. */
export function findEvidence(asks: readonly string[], facts: readonly Fact[]): Evidence[] {
  const lines = facts.map((fact) => ({ fact, terms: new Set(termsOf(fact.text)) }));
  const weigh = weightAmong(lines);
  return asks
    .flatMap((ask) => {
      const wanted = [...new Set(termsOf(ask))].map((term) => ({ term, weight: weigh(term) }));
      const whole = sumOf(wanted, ({ weight }) => weight);
      return lines.flatMap(({ fact, terms }): Evidence[] => {
        const shared = sumOf(wanted, ({ term, weight }) => weight * overlap([term], terms));
        if (shared < SHARED_FOR.perhaps) return [];
        const covered = shared / whole;
        const isShown = (shared >= SHARED_FOR.shown && covered >= COVERED_FOR_SHOWN) || covered >= MOSTLY_COVERED;
        return [{ ask, fact, level: isShown ? "shown" : "perhaps", strength: shared / Math.sqrt(whole) }];
      });
    })
    .sort((a, b) => b.strength - a.strength);
}

/** The facts that a story may be about, likeliest first. */
export function findRetold(story: string, facts: readonly Fact[]): Evidence[] {
  const figuresIn = (text: string) => new Set(text.match(/\d+(?:[.,]\d+)*/g));
  const wordsIn = (text: string) => new Set(termsOf(text).filter((term) => !/\d/.test(term)));
  const [words, figures] = [wordsIn(story), figuresIn(story)];
  const lines = facts.map((fact) => ({ fact, terms: wordsIn(fact.text) }));
  const weigh = weightAmong(lines);
  return lines
    .map(({ fact, terms }): Evidence => {
      const sharedWords = sumOf([...terms], (term) => (words.has(term) ? weigh(term) : 0));
      const strength = sharedWords + FIGURE_WEIGHT * [...figuresIn(fact.text)].filter((one) => figures.has(one)).length;
      return { ask: story, fact, level: strength >= RETOLD_FROM ? "shown" : "perhaps", strength };
    })
    .filter(({ strength }) => strength > 0)
    .sort((a, b) => b.strength - a.strength);
}
