// What the user made of a draft: which sentences are theirs, where each stands, and which facts it tells.

import { type Brief, type Fact, type OriginRange, overlaps, type StockId, sumOf } from "@sincerely/core";
import { isPastTense, termsOf, tokenize, upperFirst, wordSet } from "@sincerely/english";
import { findRetold, PLAIN_TERMS, resembles } from "@sincerely/evidence";
import { dependsOn } from "../patching/references";
import { namesJob } from "../saying/kept";
import { latestPlace, samePlace } from "../saying/timeline";
import { type Letter, type LetterSentence, readLetter, sameness, type Thought, withoutNames } from "./read-letter";
import { slotsIn, withSlots } from "./slots";
import { stockPhraseOf } from "./stock";

/** A draft as its writer left it, and as the user approved it. */
export type Approval = { brief: Brief; draft: string; text: string; origins: readonly OriginRange[] };

export type Hand = "writer" | "user" | "pasted" | "patch";
export type Zone = "opening" | "body" | "close" | "postscript";
export type ComparedSentence = LetterSentence & { by: Hand; zone: Zone };
export type Comparison = { before: Letter; after: Omit<Letter, "sentences"> & { sentences: ComparedSentence[] } };

/** The writer makes these from the post or the plan each time, so no wording of one would serve again. */
export const MADE_AFRESH: readonly (StockId | null)[] = ["ask", "relevance", "drawing-on", "story-lead", "skills"];
// One telling word or figure is enough to know a fact that has just gone from the letter.
const RECALLS_FROM = 0.8;
const POINTERS = wordSet("it them they their that this those these he she him her both");
const AUTHORS = wordSet("i my me");

export const factsOf = ({ sentences }: Pick<Letter, "sentences">): Fact[] => [
  ...new Set(sentences.flatMap(({ facts }) => facts)),
];

export const isDeed = ({ kind }: Fact): boolean => kind !== "summary" && kind !== "position";

export function handOf({ start, end }: { start: number; end: number }, origins: readonly OriginRange[]): Hand {
  const length = (...wanted: OriginRange["origin"][]) =>
    sumOf(origins, (range) =>
      wanted.includes(range.origin) && overlaps(range, { start, end })
        ? Math.min(end, range.end) - Math.max(start, range.start)
        : 0,
    );
  const typed = length("typed", "dictated");
  if (length("pasted") > Math.max(typed, length("writer"))) return "pasted";
  return typed === 0 && length("patch") > 0 ? "patch" : "user";
}

export function compare({ brief, draft, text, origins }: Approval): Comparison {
  const [before, read] = [readLetter(draft, brief), readLetter(text, brief)];
  const sentences = read.sentences.flatMap((sentence) => attribute(sentence, before, origins));
  markZones(sentences, brief);
  const lost = () => factsOf(before).filter((fact) => !factsOf({ sentences }).includes(fact));
  tieByWords(sentences, lost(), brief);
  tieIntroduction(sentences, before, brief);
  tieToNeighbours(sentences);
  tieByPlace(sentences, lost(), factsOf(before));
  tieToNeighbours(sentences);
  return { before, after: { ...read, sentences } };
}

const bare = (text: string) => sameness(text).replace(/[.!?]$/, "");

/** Whose sentence it is. A changed one is parted from the writer's clauses around it that are about something else. */
function attribute(sentence: LetterSentence, before: Letter, origins: readonly OriginRange[]): ComparedSentence[] {
  const written = before.sentences.flatMap(({ thoughts }) => thoughts);
  const isWritten = ({ text }: Thought) => written.some((thought) => bare(thought.text) === bare(text));
  const zone = sentence.isPostscript ? "postscript" : "body";
  const hand = handOf(sentence, origins);
  const isMended = hand === "patch" && before.sentences.some(({ text }) => resembles(text, sentence.text));
  const isUntouched = before.sentences.some(({ text }) => sameness(text) === sameness(sentence.text));
  const changed = sentence.thoughts.filter((thought) => !isWritten(thought));
  if (isUntouched || isMended || (changed.length === 0 && !sentence.kept)) return [{ ...sentence, by: "writer", zone }];

  const isApart = (thought: Thought) =>
    MADE_AFRESH.includes(stockPhraseOf(thought.text)) ||
    (isWritten(thought) && thought.facts.some((fact) => !changed.some(({ facts }) => facts.includes(fact))));
  const from = sentence.thoughts.findIndex((thought) => !isApart(thought));
  const own =
    from < 0 ? [] : sentence.thoughts.slice(from, sentence.thoughts.findLastIndex((one) => !isApart(one)) + 1);
  const rewordsFresh = own.every((thought) =>
    written.some(
      ({ text, stock }) => MADE_AFRESH.includes(stock) && thought.facts.length === 0 && resembles(text, thought.text),
    ),
  );
  if (rewordsFresh) return [{ ...sentence, by: "writer", zone }];
  if (own.length === sentence.thoughts.length) return [{ ...sentence, by: hand, zone }];
  const pieces = [sentence.thoughts.slice(0, from), own, sentence.thoughts.slice(from + own.length)];
  return pieces.flatMap((thoughts) => {
    const [start, end] = [thoughts[0]?.start, thoughts.at(-1)?.end];
    if (start === undefined || end === undefined) return [];
    const words = upperFirst(sentence.text.slice(start - sentence.start, end - sentence.start));
    const text = end < sentence.end ? `${words}.` : words;
    const facts = [...new Set(thoughts.flatMap((thought) => thought.facts))];
    return { ...sentence, start, end, text, thoughts, facts, zone, by: thoughts === own ? hand : "writer" };
  });
}

/** The opening is the first paragraph and the close the last, as far as they tell no deed. */
function markZones(all: ComparedSentence[], brief: Brief): void {
  const sentences = all.filter(({ zone }) => zone === "body");
  const tellsDeed = ({ facts, isItem, kept }: ComparedSentence) =>
    isItem || kept?.part === "fact" || facts.some(isDeed);
  const [first, second] = new Set(sentences.map(({ line }) => line));
  const namesJobOnOffer = ({ text, line }: ComparedSentence) =>
    (line === first || line === second) && slotsIn(withSlots(text, brief).text).includes("role");
  // Whatever leads up to the naming of the job is part of the opening, even a deed.
  const naming = Math.max(0, sentences.findIndex(namesJobOnOffer));
  const pastOpening = sentences.findIndex(
    (sentence, at) =>
      sentence.kept?.part !== "opening" &&
      (at > naming || (at === 0 && !namesJobOnOffer(sentence) && naming === 0)) &&
      (sentence.line !== sentences[naming]?.line || tellsDeed(sentence) || isWritersLeadIn(sentence)),
  );
  const opening = pastOpening < 0 ? Math.min(1, sentences.length) : pastOpening;
  for (const sentence of sentences.slice(0, opening)) sentence.zone = "opening";

  const last = sentences.at(-1)?.line;
  const isCourteous = (line: number) =>
    sentences.every((one) => one.line !== line || one.kept?.part === "close" || one.thoughts.some(isClosingThought));
  for (const [at, sentence] of [...sentences.entries()].slice(opening).reverse()) {
    const previous = sentences[at - 1];
    const endsDeed = previous?.line === sentence.line && tellsDeed(previous) && dependsOn(previous.text, sentence.text);
    const isCloseLine = sentence.line === last || isCourteous(sentence.line);
    if (sentence.kept?.part !== "close" && (!isCloseLine || tellsDeed(sentence) || endsDeed)) break;
    sentence.zone = "close";
  }
}

const isWritersLeadIn = ({ by, thoughts, facts }: ComparedSentence): boolean =>
  by === "writer" &&
  (facts.length > 0 || thoughts.some(({ stock }) => stock === "introduction" || MADE_AFRESH.includes(stock)));

const isClosingThought = ({ stock }: Thought): boolean =>
  stock === "meeting" || stock === "thanks" || stock === "interest";

const isUntied = ({ by, zone, facts, isGiven }: ComparedSentence): boolean =>
  by !== "writer" && zone === "body" && facts.length === 0 && !isGiven;

/** A fact that has gone is looked for in what the user wrote, where far less than its own words will show it. */
function tieByWords(sentences: ComparedSentence[], lost: readonly Fact[], brief: Brief): void {
  const pairs = sentences
    .filter(isUntied)
    .flatMap((sentence) =>
      findRetold(withoutNames(sentence.text, brief), lost).map((found) => ({ ...found, sentence })),
    )
    .filter(({ strength }) => strength >= RECALLS_FROM)
    .sort((a, b) => b.strength - a.strength);
  const tied = new Set<Fact>();
  for (const { sentence, fact } of pairs) {
    if (tied.has(fact) || !isUntied(sentence)) continue;
    sentence.facts = [fact];
    tied.add(fact);
  }
}

/** A sentence that names the latest job and tells no deed introduces it, and must go when that job changes. */
function tieIntroduction(sentences: ComparedSentence[], before: Letter, { facts }: Brief): void {
  const latest = facts.find(({ kind, position }) => kind === "position" && samePlace(position, latestPlace(facts)));
  const introduces = (one: LetterSentence) => one.thoughts.some(({ stock }) => stock === "introduction");
  const firstDeed = sentences.findIndex((one) => one.zone === "body" && one.facts.some(isDeed));
  const isReplaced =
    before.sentences.some(introduces) && !sentences.some((one) => one.by === "writer" && introduces(one));
  for (const [at, sentence] of sentences.slice(0, firstDeed < 0 ? undefined : firstDeed).entries()) {
    if (!latest || sentence.by === "writer" || sentence.facts.some(isDeed) || !namesJob(sentence.text, latest))
      continue;
    // "At Acme the books were a mess" names the job too, and begins the deed that follows.
    const next = sentences[at + 1];
    const leadsOn =
      next?.by !== "writer" && sharedTerms(sentence, next) >= Number(introduces(sentence) || !isPast(sentence));
    if (sentence.zone === "opening" || (isReplaced && !leadsOn)) sentence.facts = [...sentence.facts, latest];
  }
}

const isPast = ({ text }: ComparedSentence): boolean =>
  tokenize(text).some((token, at, all) => isPastTense(token) && all[at - 1]?.word !== "have");

/** How many telling terms a sentence shares with a neighbour and its facts. -1 when that one could not take it in. */
function sharedTerms(sentence: ComparedSentence, other: ComparedSentence | undefined): number {
  if (other?.line !== sentence.line || other.zone !== "body" || !other.facts.some(isDeed)) return -1;
  const terms = new Set(termsOf([other.text, ...other.facts.map(({ text }) => text)].join(" ")));
  return termsOf(sentence.text).filter((term) => terms.has(term) && !PLAIN_TERMS.has(term)).length;
}

/** What is told in several sentences shows its fact in one. The others give its background or its end. */
function tieToNeighbours(sentences: ComparedSentence[]): void {
  const tie = (at: number) => {
    const [previous, sentence, next] = [sentences[at - 1], sentences[at], sentences[at + 1]];
    if (!sentence || !isUntied(sentence)) return;
    const tokens = tokenize(sentence.text);
    const points = tokens.some(({ word }) => POINTERS.has(word));
    const narrates = points || isPast(sentence) || !tokens.some(({ word }) => AUTHORS.has(word));
    const [back, on] = [sharedTerms(sentence, previous), next?.by === "writer" ? -1 : sharedTerms(sentence, next)];
    const leans = previous !== undefined && back >= 0 && dependsOn(previous.text, sentence.text);
    const follows = back >= 0 && (previous?.by === "writer" ? points && back > 0 : narrates || back > 0);
    if (previous && (leans || (follows && back >= on))) sentence.facts = previous.facts;
    else if (next && on >= 0 && (narrates || on > 0)) sentence.facts = next.facts;
  };
  for (const at of [...sentences.keys(), ...[...sentences.keys()].reverse()]) tie(at);
}

/** With no word in common, a deed of the user's that stands just where one fact stood is that fact's. */
function tieByPlace(sentences: ComparedSentence[], lost: readonly Fact[], written: readonly Fact[]): void {
  const placesOf = (some: ComparedSentence[]) =>
    some.flatMap(({ facts }) => facts.map((fact) => written.indexOf(fact))).filter((place) => place >= 0);
  for (const [at, sentence] of sentences.entries()) {
    if (!isUntied(sentence) || !isPast(sentence)) continue;
    const from = placesOf(sentences.slice(0, at)).at(-1) ?? -1;
    const to = placesOf(sentences.slice(at + 1))[0] ?? written.length;
    const between = written.slice(from + 1, Math.max(0, to)).filter((fact) => lost.includes(fact) && isDeed(fact));
    if (between.length === 1) sentence.facts = between;
  }
}
