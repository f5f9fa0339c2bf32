// What the user made of a draft: which sentences are theirs, where each stands, and which facts it tells.

import { type Brief, type OriginRange, overlaps, type StockId, sumOf } from "@sincerely/core";
import { upperFirst } from "@sincerely/english";
import { coverage, resembles } from "@sincerely/evidence";
import { dependsOn } from "../patching/references";
import {
  type ComparedSentence,
  type Hand,
  isDeed,
  type Letter,
  type LetterSentence,
  readLetter,
  sameness,
  type Thought,
} from "./read-letter";
import { slotsIn, withSlots } from "./slots";
import { stockPhraseOf } from "./stock";
import { tieToFacts } from "./ties";

/** A draft as its writer left it, and as the user approved it. */
export type Approval = { brief: Brief; draft: string; text: string; origins: readonly OriginRange[] };

export type Comparison = { before: Letter; after: Omit<Letter, "sentences"> & { sentences: ComparedSentence[] } };

/** The writer makes these from the post or the plan each time, so no wording of one would serve again. */
export const MADE_AFRESH: readonly (StockId | null)[] = ["ask", "relevance", "drawing-on", "story-lead", "skills"];
const TOUCHED_UP_FROM = 0.8;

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
  const before = readLetter(draft, brief);
  const read = text === draft ? before : readLetter(text, brief);
  const sentences = read.sentences.flatMap((sentence) => attribute(sentence, before, origins));
  markZones(sentences, brief);
  tieToFacts(sentences, before, brief);
  return { before, after: { ...read, sentences } };
}

const bare = (text: string) => sameness(text).replace(/[.!?]$/, "");

/** Whose sentence it is. A changed one is parted from the writer's clauses around it that are about something else. */
function attribute(sentence: LetterSentence, before: Letter, origins: readonly OriginRange[]): ComparedSentence[] {
  const written = before.sentences.flatMap(({ thoughts, kept }) => (kept ? [] : thoughts));
  const isWritten = ({ text }: Thought) => written.some((thought) => bare(thought.text) === bare(text));
  const zone = sentence.isPostscript ? "postscript" : "body";
  const hand = handOf(sentence, origins);
  const isMended = hand === "patch" && before.sentences.some(({ text }) => resembles(text, sentence.text));
  const isUntouched = before.sentences.some(({ text }) => sameness(text) === sameness(sentence.text));
  const changed = sentence.thoughts.filter((thought) => !isWritten(thought));
  if (isUntouched || isMended || (changed.length === 0 && !sentence.kept)) return [{ ...sentence, by: "writer", zone }];

  // A clause that the user hung on a whole sentence goes with that sentence.
  const wasJoined = (thought: Thought) =>
    isWritten(thought) && !before.sentences.some(({ text }) => bare(text) === bare(thought.text));
  const isApart = (thought: Thought) =>
    MADE_AFRESH.includes(stockPhraseOf(thought.text)) ||
    (wasJoined(thought) && thought.facts.some((fact) => !changed.some(({ facts }) => facts.includes(fact))));
  const from = sentence.thoughts.findIndex((thought) => !isApart(thought));
  const own =
    from < 0 ? [] : sentence.thoughts.slice(from, sentence.thoughts.findLastIndex((one) => !isApart(one)) + 1);
  const rewordsFresh = own.every((thought) =>
    written.some(
      ({ text, stock }) => MADE_AFRESH.includes(stock) && thought.facts.length === 0 && resembles(text, thought.text),
    ),
  );
  if (rewordsFresh || isTouchedUp(sentence, before)) return [{ ...sentence, by: "writer", zone }];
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

/** A word changed in one of the writer's links does not make a new fact of it. */
const isTouchedUp = ({ text, facts }: LetterSentence, before: Letter): boolean =>
  facts.length === 0 &&
  before.sentences.some(
    (one) =>
      one.thoughts.some(({ stock }) => MADE_AFRESH.includes(stock)) &&
      Math.min(coverage(text, one.text), coverage(one.text, text)) >= TOUCHED_UP_FROM,
  );

/** The opening is the first paragraph and the close the last, as far as they tell no deed. */
function markZones(all: ComparedSentence[], brief: Brief): void {
  const sentences = all.filter(({ zone }) => zone === "body");
  const tellsDeed = ({ facts, isItem, kept }: ComparedSentence) =>
    isItem || (kept ? kept.part === "fact" : facts.some(isDeed));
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
