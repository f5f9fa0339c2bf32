import { findPhrase, isOpenWord, isPastTense, lineOf, rangeOf, readFigures, type Token } from "@sincerely/english";
import {
  type Claim,
  type Evidence,
  findSupport,
  isContent,
  isEveryday,
  kinship,
  likeness,
  type Support,
  stemsOf,
} from "@sincerely/evidence/claims";
import type { Finding } from "../findings/finding";
import { VIRTUES } from "../lexicon/plain-words";
import { INNER_VERBS } from "../lexicon/verbs";
import { restates } from "./figure-subject";
import { isUntoldFeat, isUntoldIncident, isUntoldTeaching, isUntoldWork } from "./untold";

// Free paraphrase keeps about half of a fact's words or their senses. An invented story keeps few.
const MIN_COVERAGE = 0.48;
// A figure that checked out ties the sentence to the facts, so looser wording is allowed around it.
const MIN_COVERAGE_WITH_FIGURE = 0.25;
// Numbers up to this one turn up in any resume by chance.
const SMALL_FIGURE = 5;
// With fewer unknown words than this, a sentence says too little to be a story.
const MIN_UNKNOWN = 2;
// A clause added to a true sentence is a story of its own from this many unknown words.
const MIN_UNKNOWN_IN_ASIDE = 3;
// One word in common with a fact is chance.
const MIN_SHARED = 2;
const LESSON =
  /\b(?:(?:taught|showed|shown|reminded|convinced) me|learned|learnt|reali[sz]ed) (?:that|how much|why|what|the (?:value|importance))\b/;
const RELIANCE = /\b(?:(?:rely|relies|depends?|counts?) on|(?:turns?|comes?|looks?) to|trusts?|consults?)$/;
const innerVerbs = stemsOf(INNER_VERBS);
const virtues = stemsOf(VIRTUES);

/** Asks about a deed that no fact tells. Opinions and traits are the writer's own business. */
export function checkStory(claim: Claim, evidence: Evidence): Finding[] {
  const tokens = withoutLesson(claim.tokens);
  const words = claim.words.filter((word) => tokens.includes(word));
  const told = words.filter(({ stem }) => !virtues.has(stem) || evidence.words.has(stem));
  const support = findSupport(told, evidence);
  // Beside talk of character, a verb and a noun or two are figures of speech: "built my career on respect".
  const allowance = Math.min(words.length - told.length, MIN_UNKNOWN);
  const ask = (part: readonly Token[]): Finding[] => [
    {
      rule: "unsupported-story",
      range: rangeOf(part.slice(part.findIndex(({ kind }) => kind !== "mark"))),
      message: "Is this true? Nothing in your facts says so.",
      fact: support.entries[0]?.fact,
    },
  ];
  const asked = support.missing.filter(
    (word) => evidence.post.asked.has(word.stem) && likeness(word, evidence.words) === 0,
  );
  const isDuty = isHabit(tokens) && (asked.length > 0 || support.missing.length > MIN_UNKNOWN + 1);
  const figures = readFigures(tokens).filter(({ amount, unit }) => amount !== 1 || unit === "percent");
  const hasFigure = figures.length > 0;
  const isAnchored = figures.some(
    (figure) =>
      figure.unit !== "year" &&
      (figure.amount > SMALL_FIGURE ? evidence : support).entries.some((entry) =>
        entry.figures.some((source) => restates(figure, source)),
      ),
  );
  if (isUntoldFeat(claim, evidence) || isUntoldTeaching(claim, evidence)) return ask(tokens);
  const isRetold = retells(told, support, evidence);
  if (!hasFigure && ((!isRetold && isUntoldIncident(claim, evidence)) || isUntoldWork(claim, evidence)))
    return ask(tokens);
  const isThin =
    !isAnchored &&
    !(isRetold && asked.length === 0) &&
    support.coverage < (hasFigure ? MIN_COVERAGE_WITH_FIGURE : MIN_COVERAGE);
  const echoesPost =
    told.length >= MIN_UNKNOWN && told.every(({ stem }) => evidence.post.asked.has(stem) && !evidence.words.has(stem));
  const isEnough =
    echoesPost || support.missing.length >= MIN_UNKNOWN + allowance || asked.some((word) => !isEveryday(word));
  if (isThin && isEnough && (claim.isListItem || isDuty || isDeed(tokens))) return ask(tokens);
  const aside = partsOf(tokens).find((part) => {
    if (isAnchored && readFigures(part).some(({ amount }) => amount > SMALL_FIGURE)) return false;
    const content = part.filter(isContent);
    const unknown = content.filter((word) => support.missing.includes(word) && !evidence.words.has(word.stem));
    return unknown.length >= MIN_UNKNOWN_IN_ASIDE && unknown.length >= content.length * 0.8 && isDeed(part);
  });
  return aside ? ask(aside) : [];
}

/** Whether one fact holds several of the words, and too few are left over to tell another story. */
function retells(words: readonly Token[], { entries: [best], missing }: Support, evidence: Evidence): boolean {
  if (!best) return false;
  const shared = words.filter((word) => kinship(word, best.words) > 0).length;
  const unknown = missing.filter(({ stem }) => !evidence.words.has(stem)).length;
  return shared >= MIN_SHARED && unknown <= MIN_UNKNOWN && missing.length <= shared;
}

/** What the writer concluded from an experience is an opinion: "…taught me that buyers remember". */
function withoutLesson(tokens: readonly Token[]): readonly Token[] {
  const lesson = findPhrase(tokens, LESSON);
  if (!lesson) return tokens;
  const resumed = tokens.findIndex(({ word }, at) => at >= lesson.to && /^(?:i|[,;])$/.test(word));
  return [...tokens.slice(0, lesson.from), ...(resumed < 0 ? [] : tokens.slice(resumed))];
}

/** Whether something is said to have happened. */
const isDeed = (tokens: readonly Token[]): boolean =>
  tokens.some((token, at) => {
    const before = tokens[at - 1]?.word ?? "";
    if (token.word === "was")
      return (
        before === "i" && tokens.slice(at + 1, at + 3).some((next) => isOpenWord(next) && !innerVerbs.has(next.stem))
      );
    const isAdjective =
      /^(?:am|is|are|be|a|an|the|and|very|well|stay|of|to)$/.test(before) &&
      !(before === "and" && tokens.slice(0, at).some(isPastTense));
    if (token.isHyphenated) return false;
    const isTeaching = token.word === "taught" && before === "i";
    return (
      isPastTense(token) &&
      !isAdjective &&
      (isTeaching || !innerVerbs.has(token.stem)) &&
      (tokens[at + 1]?.word !== "me" || isContent(token))
    );
  });

/** Whether something is said to be the writer's regular work. */
const isHabit = (tokens: readonly Token[]): boolean =>
  tokens.some(({ word }, at) => {
    if (word === "responsible" || (word === "i" && tokens[at + 1]?.word === "own")) return true;
    if (word === "me") return RELIANCE.test(lineOf(tokens.slice(Math.max(0, at - 2), at)));
    if (word === "my")
      return (
        /^(?:job|duties|week|day|work|role|responsibilities|routine)$/.test(tokens[at + 1]?.word ?? "") &&
        tokens[at - 1]?.word === "of"
      );
    const verb = tokens.slice(at + 1, at + 3).find((next) => !/ly$|^(?:also|now|often)$/.test(next.word));
    return word === "i" && verb !== undefined && isContent(verb) && !innerVerbs.has(verb.stem);
  });

function partsOf(tokens: readonly Token[]): Token[][] {
  const cuts = tokens.flatMap(({ word }, at) => {
    const next = tokens[at + 1];
    return at === 0 || /^[,;]$/.test(word) || (word === "and" && next && (next.word === "i" || isPastTense(next)))
      ? at
      : [];
  });
  return cuts.map((from, index) => tokens.slice(from, cuts[index + 1]));
}
