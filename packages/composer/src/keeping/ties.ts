// Which fact each of the user's sentences tells, when they put it in words of their own. A sentence tied to the wrong
// fact could later be set in the wrong job, so one that shows no fact by its words or its neighbours is tied to none.

import type { Brief, Fact } from "@sincerely/core";
import { isPastTense, termsOf, tokenize, wordSet } from "@sincerely/english";
import { findRetold, PLAIN_TERMS } from "@sincerely/evidence";
import { dependsOn } from "../patching/references";
import { namesJob } from "../saying/kept";
import { latestPlace, samePlace } from "../saying/timeline";
import { type ComparedSentence, factsOf, isDeed, type Letter, type LetterSentence, withoutNames } from "./read-letter";

// A fact that has just gone from the letter is known by two telling words or figures, or by one where it stood.
const RECALLS_FROM = { anywhere: 1.8, inItsPlace: 0.8 };
const POINTERS = wordSet("it them they their that this those these he she him her both");
const AUTHORS = wordSet("i my me");

/** From the surest evidence to the weakest. */
export function tieToFacts(sentences: ComparedSentence[], before: Letter, brief: Brief): void {
  const written = factsOf(before);
  const isInOwnBody = ({ by, zone, isGiven, kept }: ComparedSentence) =>
    by !== "writer" && zone === "body" && !isGiven && !kept;
  const tieByWords = (least: number, mayTell: (sentence: ComparedSentence, fact: Fact) => boolean) => {
    const lost = written.filter((fact) => !factsOf({ sentences }).includes(fact));
    const pairs = sentences
      .filter(isInOwnBody)
      .flatMap((sentence) =>
        findRetold(withoutNames(sentence.text, brief), lost).map((found) => ({ ...found, sentence })),
      )
      .filter(({ strength }) => strength >= least)
      .sort((a, b) => b.strength - a.strength);
    for (const { sentence, fact } of pairs) {
      if (!factsOf({ sentences }).includes(fact) && mayTell(sentence, fact)) sentence.facts = [fact];
    }
  };

  // What was in the draft is likelier meant than a like line that was not.
  tieByWords(RECALLS_FROM.anywhere, ({ facts }) => !facts.some((fact) => written.includes(fact)));
  tieIntroduction(sentences, before, brief);
  tieToNeighbours(sentences, false);
  tieByWords(
    RECALLS_FROM.inItsPlace,
    (sentence, fact) => isUntied(sentence) && standsFor(sentence, fact, sentences, written),
  );
  tieByJob(sentences, written);
  tieToNeighbours(sentences, true);
  joinMoved(sentences, before);
}

const isUntied = ({ by, zone, facts, isGiven }: ComparedSentence): boolean =>
  by !== "writer" && zone === "body" && facts.length === 0 && !isGiven;

const isPast = ({ text }: ComparedSentence): boolean =>
  tokenize(text).some((token, at, all) => isPastTense(token) && all[at - 1]?.word !== "have");

/** It names the fact's job, or stands where the fact stood, among deeds of no other job. */
function standsFor(sentence: ComparedSentence, fact: Fact, sentences: ComparedSentence[], written: Fact[]): boolean {
  const at = sentences.indexOf(sentence);
  const placesOf = (some: ComparedSentence[]) => factsOf({ sentences: some }).map((one) => written.indexOf(one));
  const place = written.indexOf(fact);
  const isInPlace =
    placesOf(sentences.slice(0, at)).every((other) => other < place) &&
    placesOf(sentences.slice(at + 1)).every((other) => other < 0 || other > place);
  const beside = factsOf({ sentences: sentences.filter(({ line }) => line === sentence.line) });
  return (
    namesJob(sentence.text, fact) ||
    (isInPlace && beside.every(({ position }) => !position || samePlace(position, fact.position)))
  );
}

/** A deed at a job that it names is the one deed of that job which has gone, whatever its words. */
function tieByJob(sentences: ComparedSentence[], written: readonly Fact[]): void {
  for (const sentence of sentences.filter((one) => isUntied(one) && isPast(one))) {
    const told = factsOf({ sentences });
    const lost = written.filter((fact) => !told.includes(fact) && namesJob(sentence.text, fact));
    if (lost.length === 1) sentence.facts = lost;
  }
}

/** How many telling terms a sentence shares with a neighbour and its facts. -1 when that one could not take it in. */
function sharedTerms(sentence: ComparedSentence, other: ComparedSentence | undefined): number {
  if (other?.line !== sentence.line || other.zone !== "body" || !other.facts.some(isDeed)) return -1;
  const terms = new Set(termsOf([other.text, ...other.facts.map(({ text }) => text)].join(" ")));
  return termsOf(sentence.text).filter((term) => terms.has(term) && !PLAIN_TERMS.has(term)).length;
}

/** A sentence that names the latest job and tells no deed introduces it, and must go when that job changes. */
function tieIntroduction(sentences: ComparedSentence[], before: Letter, { facts }: Brief): void {
  const latest = facts.find(({ kind, position }) => kind === "position" && samePlace(position, latestPlace(facts)));
  if (!latest) return;
  const introduces = (one: LetterSentence) => one.thoughts.some(({ stock }) => stock === "introduction");
  const firstDeed = sentences.findIndex((one) => one.zone === "body" && one.facts.some(isDeed));
  const isReplaced =
    before.sentences.some(introduces) && !sentences.some((one) => one.by === "writer" && introduces(one));
  for (const [at, sentence] of sentences.slice(0, firstDeed < 0 ? undefined : firstDeed).entries()) {
    if (sentence.by === "writer" || sentence.facts.some(isDeed) || !namesJob(sentence.text, latest)) continue;
    // "At Acme the books were a mess" names the job too, and begins the deed that follows.
    const next = sentences[at + 1];
    const leadsOn =
      next?.by !== "writer" && sharedTerms(sentence, next) >= Number(introduces(sentence) || !isPast(sentence));
    if (sentence.zone === "opening" || (isReplaced && !leadsOn)) sentence.facts = [...sentence.facts, latest];
  }
}

/**
 * What is told in several sentences shows its fact in one, and the others give its background or its end. They lean on
 * it or, `loosely`, share a word with it or merely go on telling.
 */
function tieToNeighbours(sentences: ComparedSentence[], loosely: boolean): void {
  const tie = (at: number) => {
    const [previous, sentence, next] = [sentences[at - 1], sentences[at], sentences[at + 1]];
    if (!sentence || !isUntied(sentence)) return;
    const tokens = tokenize(sentence.text);
    const points = tokens.some(({ word }) => POINTERS.has(word));
    const narrates = sentence.isItem || points || isPast(sentence) || !tokens.some(({ word }) => AUTHORS.has(word));
    const [back, on] = [sharedTerms(sentence, previous), next?.by === "writer" ? -1 : sharedTerms(sentence, next)];
    const leans = previous !== undefined && back >= 0 && dependsOn(previous.text, sentence.text);
    const isLeanedOn = next !== undefined && on >= 0 && dependsOn(sentence.text, next.text);
    const follows = back >= 0 && (previous?.by === "writer" ? points && back > 0 : narrates || back > 0);
    if (previous && (leans || (loosely && !isLeanedOn && follows && back >= on))) sentence.facts = previous.facts;
    else if (next && (isLeanedOn || (loosely && on >= 0 && (narrates || on > 0)))) sentence.facts = next.facts;
  };
  for (const at of [...sentences.keys(), ...[...sentences.keys()].reverse()]) tie(at);
}

/** A sentence that was kept as a fact of its own, and that the user has moved in behind a deed, is part of that deed. */
function joinMoved(sentences: ComparedSentence[], before: Letter): void {
  for (const [at, sentence] of sentences.entries()) {
    const previous = sentences[at - 1];
    const isNew = sentence.kept?.added && sentence.facts.every(({ kind }) => kind === "note");
    if (!isNew || previous?.line !== sentence.line || !previous.facts.some(({ position }) => position)) continue;
    const line = before.sentences.find(({ kept }) => kept === sentence.kept)?.line;
    if (before.sentences.some((one) => one.line === line && one.facts.some(({ position }) => position))) continue;
    sentence.facts = [...previous.facts, ...sentence.facts];
    sentence.by = "user";
  }
}
