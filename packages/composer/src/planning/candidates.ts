import { type Brief, type Fact, NEUTRAL_STYLE, sumOf } from "@sincerely/core";
import { avoiding, hasFigure, termsOf } from "@sincerely/english";
import { type Evidence, findEvidence, isClose, PLAIN_TERMS, postLines } from "@sincerely/evidence";
import { countWords } from "@sincerely/prose";
import { tagWords } from "../grammar/tagger";
import { tidy, withoutFullStop } from "../grammar/tidy";
import { isCredential } from "../saying/credentials";
import {
  CHANGE,
  LEANING,
  NOT_HELD,
  PRIVATE_LINE,
  PRIVATE_SECTION,
  PUFFERY,
  RANK_TERMS,
  SUPPORTING_ROLE,
} from "../saying/cues";
import { wordingOf } from "../saying/kept";
import type { SayFact, Saying } from "../saying/say-fact";
import { yearsSince } from "../saying/timeline";
import { coreOf } from "./doubts";

/** A fact that a letter could tell, with what it is worth for this post. */
export type Candidate = {
  fact: Fact;
  /** Its place in the resume. */
  at: number;
  saying: Saying;
  worth: number;
  evidence: Evidence[];
  isRelevant: boolean;
};

/** What makes a line worth telling. Set by reading letters. */
const WORTH = {
  /** Times the strength of its best evidence. */
  fit: 0.8,
  /** It is what the Job tab shows for a requirement. */
  shown: 0.5,
  /** Times how near its job is to the post, the nearest being 1. */
  job: 0.6,
  /** "Cover for the head chef", when that is the post. */
  role: 0.5,
  /** "Handled his bills" needs the line above it. */
  leaning: -1,
  measuredChange: 0.6,
  figure: 0.3,
  unwantedFigure: -1.5,
  /** A sentence reads better than a quoted line. */
  sentence: 0.35,
  /** It is already as the user would put it, and they saw fit to send it. */
  kept: 0.5,
  supportingRole: -0.25,
  slight: -0.5,
  puffery: -0.6,
  /** So long a line with no sure form is mostly several that have run together. */
  longQuote: -1,
  /** A word in lower case that the tagger's dictionary and the post both lack, which may be a slip. */
  unknownWord: -0.35,
  noPosition: -0.25,
  yearAgo: -0.05,
  wordWhenShort: -0.04,
  technicalTerm: { low: -0.3, medium: 0, high: 0.15 },
} as const;

// Bounds on the comparisons, far above what a real post or resume has.
const MOST_COMPARED = 200;
const MOST_READ = 30;
const FEWEST_WORDS = 3;
// Longer than this, a line of a resume is several that have run together.
const MOST_WORDS = 55;
const LONGEST_QUOTE = 28;
const SLIGHT_WORDS = 6;
// A line with so many of the post's words is as near to it as a line gets.
const NEAR_TERMS = 3;
// Jobs are measured against the nearest, or against this where even that one is far.
const NEAR_JOB = 0.3;
const RELEVANT_FROM = 0.6;

/** The job or the section that a fact stands under. */
export const sourceOf = ({ position, section, kind }: Fact): string =>
  [position?.title, position?.employer, position?.start, position ? "" : `${section} ${kind}`].join();

export const isInTrade = ({ position }: Fact, { role }: Brief["job"]): boolean =>
  termsOf(position?.title ?? "").some((term) => !RANK_TERMS.has(term) && termsOf(role ?? "").includes(term));

/** How near each job is to the post, by its title and by the words of all its lines. */
function nearnessOfSources(deeds: readonly Fact[], job: Brief["job"]): Map<string, number> {
  const wanted = new Set(termsOf(job.text).filter((term) => !PLAIN_TERMS.has(term)));
  const nearness = [...new Set(deeds.map(sourceOf))].map((source) => {
    const lines = deeds.filter((fact) => sourceOf(fact) === source);
    const shared = lines.map(({ text }) =>
      Math.min(new Set(termsOf(text).filter((term) => wanted.has(term))).size, NEAR_TERMS),
    );
    const inSameTrade = lines.some((fact) => isInTrade(fact, job));
    // One more in the divisor, so that a job of one line is not near by chance.
    return [
      source,
      shared.reduce((sum, count) => sum + count) / NEAR_TERMS / (lines.length + 1) + Number(inSameTrade) / 3,
    ] as const;
  });
  const nearest = Math.max(NEAR_JOB, ...nearness.map(([, value]) => value));
  return new Map(nearness.map(([source, value]) => [source, value / nearest]));
}

/** Whether a line could say what its author did, as against who they are or what they hold. */
function mayBeDeed(fact: Fact): boolean {
  const { kind, text, section, about } = fact;
  if (PRIVATE_LINE.test(text) || countWords(text) < FEWEST_WORDS || (kind !== "note" && countWords(text) > MOST_WORDS))
    return false;
  // A line that opens with years is the heading of a job that was not read.
  if (/^(?:19|20)\d\d ?[-–]/.test(text)) return false;
  if (kind === "achievement") return !/^[^:]{1,30}: \p{Lu}?\S*(?:,? \S+){0,3}$/u.test(text) || CHANGE.test(text);
  const isLoose = kind === "other" || (kind === "note" && about === undefined);
  return isLoose && !PRIVATE_SECTION.test(section ?? "") && !NOT_HELD.test(text) && !isCredential(fact);
}

/** The deeds that can be told, best first. */
export function findCandidates(brief: Brief, say: SayFact): Candidate[] {
  const allows = avoiding(brief.neverUse);
  const deeds = brief.facts
    .filter((fact) => mayBeDeed(fact) && allows(wordingOf(brief, fact)?.text ?? fact.text))
    .slice(0, MOST_COMPARED);
  const found = findEvidence(postLines(brief.job), deeds, brief);
  const role = coreOf(brief.job.role ?? "").toLowerCase();
  const nearness = nearnessOfSources(deeds, brief.job);
  const byWorth = (a: { worth: number }, b: { worth: number }) => b.worth - a.worth;
  return deeds
    .map((fact, at) => {
      const evidence = found.filter((item) => item.fact === fact);
      const near = nearness.get(sourceOf(fact)) ?? 0;
      const namesRole = role.includes(" ") && fact.text.toLowerCase().includes(role);
      const isShown = evidence.some(({ level, ask }) => level === "shown" && brief.job.requirements.includes(ask));
      const fit =
        Number(isShown) * WORTH.shown +
        WORTH.fit * Math.min(evidence[0]?.strength ?? 0, 1) +
        WORTH.job * near +
        (namesRole ? WORTH.role : 0);
      const isRelevant = near >= RELEVANT_FROM || isInTrade(fact, brief.job) || evidence.some(isClose);
      const kept = wordingOf(brief, fact) ? WORTH.kept : 0;
      return { fact, at, evidence, isRelevant, worth: meritOf(fact, brief) + fit + kept };
    })
    .sort(byWorth)
    .slice(0, MOST_READ)
    .flatMap((item) => {
      const saying = say(item.fact);
      if (!saying) return [];
      const isQuoted = saying.as === "quote";
      // Outside a position, a line with no verb is mostly a name, a date or an address.
      const isDeed = CHANGE.test(item.fact.text) || item.evidence.some(isClose);
      if (isQuoted && !item.fact.position && !isDeed) return [];
      const words = tagWords(withoutFullStop(tidy(item.fact.text)));
      // "4 star, 186 rooms", first under a job, describes the place and nothing that they did there.
      const opensJob = brief.facts[brief.facts.indexOf(item.fact) - 1]?.kind === "position";
      const hasVerb =
        words[0]?.tag === "VERB" ||
        /ing$/.test(words[0]?.key ?? "") ||
        /\d\S* (?:\w+ )?(?:to|->|→) \W?\d/.test(item.fact.text);
      if (isQuoted && opensJob && hasFigure(item.fact.text) && !hasVerb) return [];
      const mayHaveSlip = words.some(
        ({ text, key, isKnown }) => !isKnown && /^\p{Ll}{4,}\W?$/u.test(text) && !brief.job.text.includes(key),
      );
      const form = isQuoted ? Number(words.length > LONGEST_QUOTE) * WORTH.longQuote : WORTH.sentence;
      return { ...item, saying, worth: item.worth + form + Number(mayHaveSlip) * WORTH.unknownWord };
    })
    .sort(byWorth);
}

/** What a line is worth to any reader, and in this style. */
export function meritOf({ text, position, kind }: Fact, { today, style = NEUTRAL_STYLE }: Brief): number {
  const technicalTerms = Math.min(text.match(/(?<=[a-z,] )(?!I\b)\p{Lu}[\p{L}+#]*|\b[a-z]+\d+\b/gu)?.length ?? 0, 3);
  const traits: [boolean, number][] = [
    [CHANGE.test(text), WORTH.measuredChange],
    [hasFigure(text), style.usesMetrics ? WORTH.figure : WORTH.unwantedFigure],
    [SUPPORTING_ROLE.test(text), WORTH.supportingRole],
    [countWords(text) < SLIGHT_WORDS, WORTH.slight],
    [LEANING.test(text) && kind !== "note", WORTH.leaning],
    [PUFFERY.test(text), WORTH.puffery],
    [position === null && kind !== "note", WORTH.noPosition],
  ];
  return (
    sumOf(traits, ([applies, weight]) => (applies ? weight : 0)) +
    technicalTerms * WORTH.technicalTerm[style.jargonLevel] +
    (style.avgSentenceLen === "short" ? (countWords(text) - SLIGHT_WORDS) * WORTH.wordWhenShort : 0) +
    (position ? Math.min(yearsSince(position, today), 10) * WORTH.yearAgo : 0)
  );
}
