import { type Brief, relatedness, termsOf } from "@sincerely/documents";
import { countWords, splitSentences, type WritingStyleSummary } from "@sincerely/prose";
import { hasFigure } from "../grammar/figures";
import { readVerb } from "../grammar/verb-forms";
import { OUTCOME_VERBS } from "../grammar/verb-lists";
import { bare } from "../grammar/word-set";
import { CHANGE, PLAIN_TERMS, PUFFERY, RANK_TERMS, SCALE, SUPPORTING_ROLE, THEMES } from "./cues";
import type { Evidence } from "./read-evidence";
import { yearsSince } from "./timeline";
import { WEIGHTS } from "./weights";

export type Ranked = Evidence & { score: number; merit: number; isRelevant: boolean; nearestLine: string };

// Bounds on the comparisons, far above what a real post or resume has.
const MOST_POST_LINES = 40;
const LONGEST_POST_LINE = 400;
const MOST_COMPARED = 40;

const MOST_ACHIEVEMENTS = 4;
const FEWEST_ACHIEVEMENTS = 2;
// Below this relatedness, a line and the post share a word by chance.
const RELEVANT_FROM = 0.25;
// Past this, a line merely repeats the post, and what it achieved should decide.
const FULL_FIT = 0.5;
// An achievement that scores less than this share of the best one pads the letter.
const WORTH_TELLING = 0.3;

/** The lines of the post that say what the work is and what it takes. */
export function postLines({ duties, requirements, text }: Brief["job"]): string[] {
  const listed = [...duties.slice(0, MOST_POST_LINES / 2), ...requirements];
  const lines = listed.length > 0 ? listed : splitSentences(text).map((sentence) => sentence.text);
  return lines.slice(0, MOST_POST_LINES).map((line) => line.slice(0, LONGEST_POST_LINE));
}

/** Up to four pieces of evidence, best first, and about different parts of the post where that can be had. */
export function chooseEvidence(evidence: readonly Evidence[], brief: Brief, style: WritingStyleSummary): Ranked[] {
  const lines = postLines(brief.job);
  const postTerms = new Set(termsOf([brief.job.role, ...lines].join("\n")).filter((term) => !PLAIN_TERMS.has(term)));
  const trade = termsOf(brief.job.role ?? "").filter((term) => !RANK_TERMS.has(term));
  const ranked = evidence
    .map((item) => {
      const shared = new Set(termsOf(item.fact.text).filter((term) => postTerms.has(term))).size;
      return {
        item,
        shared,
        merit: meritOf(item, brief.today, style) + WEIGHTS.sharedTerm * Math.min(shared, MOST_ACHIEVEMENTS),
      };
    })
    .sort((a, b) => b.merit - a.merit)
    .slice(0, MOST_COMPARED)
    .map(({ item, shared, merit }): Ranked => {
      const [best, second] = lines
        .map((line) => ({ line, fit: relatedness(item.fact.text, line) }))
        .sort((a, b) => b.fit - a.fit);
      const inSameTrade = termsOf(item.fact.position?.title ?? "").some((term) => trade.includes(term));
      const hasTheme = themeOf(item, lines) !== undefined;
      const fit = Math.min((best?.fit ?? 0) + (second?.fit ?? 0) / 2, FULL_FIT);
      const score = merit + WEIGHTS.fit * fit + (hasTheme ? WEIGHTS.theme : 0);
      return {
        ...item,
        score,
        merit: meritOf(item, brief.today, style),
        isRelevant: inSameTrade || hasTheme || (shared > 0 && (best?.fit ?? 0) >= RELEVANT_FROM),
        nearestLine: best?.line ?? "",
      };
    });
  const figureFree = ranked.filter((item) => !hasFigure(spoken(item)));
  const pool = !style.usesMetrics && figureFree.length >= FEWEST_ACHIEVEMENTS ? figureFree : ranked;
  return vary(inOrderOfUse(pool), brief.variant).slice(0, MOST_ACHIEVEMENTS);
}

const spoken = ({ clauses }: Evidence): string => clauses.map(({ text }) => text).join("; ");

export const themeOf = (item: Evidence, lines: readonly string[]) =>
  THEMES.find(
    ({ inFact, inPost }) =>
      item.clauses.some(({ text }) => inFact.test(text)) && lines.some((line) => inPost.test(line)),
  );

/** What a line is worth to any reader, and in this style. */
export function meritOf(item: Evidence, today: string, style: WritingStyleSummary): number {
  const text = spoken(item);
  const { fact } = item;
  const hasOutcome =
    fact.text.split(" ").some((word) => OUTCOME_VERBS.has(readVerb(bare(word))?.base ?? "")) ||
    /\b(?:fell|dropped|rose)\b/.test(text);
  const technicalTerms = Math.min(text.match(/(?<=[a-z,] )(?!I\b)\p{Lu}[\p{L}+#]*|\b[a-z]+\d+\b/gu)?.length ?? 0, 3);
  const traits: [boolean, number][] = [
    [true, WEIGHTS.base],
    [hasOutcome, WEIGHTS.outcome],
    [CHANGE.test(fact.text), WEIGHTS.measuredChange],
    [hasFigure(text), style.usesMetrics ? WEIGHTS.figure : WEIGHTS.unwantedFigure],
    [SCALE.test(text) && !CHANGE.test(fact.text), WEIGHTS.scale],
    [SUPPORTING_ROLE.test(text), WEIGHTS.supportingRole],
    [item.clauses[0]?.shape === "work", WEIGHTS.noVerb],
    [countWords(text) < 5, WEIGHTS.slight],
    [PUFFERY.test(text), WEIGHTS.puffery],
    [fact.position === null && fact.kind !== "note", WEIGHTS.noPosition],
  ];
  return (
    traits.reduce((sum, [applies, weight]) => sum + (applies ? weight : 0), 0) +
    technicalTerms * WEIGHTS.technicalTerm[style.jargonLevel] +
    (style.avgSentenceLen === "short" ? countWords(text) * WEIGHTS.wordWhenShort : 0) +
    (fact.position ? Math.min(yearsSince(fact.position, today), 10) * WEIGHTS.yearAgo : 0)
  );
}

function inOrderOfUse(pool: readonly Ranked[]): Ranked[] {
  const chosen: Ranked[] = [];
  // The second place goes to the strongest result, even where the post has no words for it.
  const worth = (item: Ranked) =>
    (chosen.length === 1 && item.isRelevant ? item.merit * WEIGHTS.strongest + item.score : item.score) +
    WEIGHTS.sameAsk * chosen.filter(({ nearestLine }) => nearestLine === item.nearestLine).length;
  let rest = [...pool];
  // Two more than a letter holds, for other versions to draw on.
  while (chosen.length < MOST_ACHIEVEMENTS + 2) {
    const [next, ...others] = rest.sort((a, b) => worth(b) - worth(a));
    const floor = chosen.length < FEWEST_ACHIEVEMENTS ? -Infinity : WORTH_TELLING * (chosen[0]?.score ?? 0);
    if (!next || next.score < floor) break;
    chosen.push(next);
    rest = others.filter((item) => relatedness(item.fact.text, next.fact.text) < WEIGHTS.duplicateFrom);
  }
  return chosen;
}

/** Another version leads with another of the three best, and changes the one after them. */
function vary(ranked: readonly Ranked[], variant: number): Ranked[] {
  const rotate = (items: Ranked[]) => [
    ...items.slice(variant % items.length),
    ...items.slice(0, variant % items.length),
  ];
  return [...rotate(ranked.slice(0, MOST_ACHIEVEMENTS - 1)), ...rotate(ranked.slice(MOST_ACHIEVEMENTS - 1))];
}
