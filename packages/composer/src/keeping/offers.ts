// What the user wrote in an approved draft that would serve again.

import {
  areRivals,
  type Brief,
  type DraftKind,
  type Fact,
  hashOf,
  type Problem,
  type Tie,
  tieTo,
  type Wording,
  type WordingPart,
} from "@sincerely/core";
import { tokenize } from "@sincerely/english";
import { formsOf } from "../grammar/line-form";
import { isCredential } from "../saying/credentials";
import { bearsOnPost, ITEM_MARK } from "../saying/kept";
import { type Approval, compare } from "./compare";
import { changedCourtesy } from "./courtesies";
import { type Judged, judgeOf, type OfferDoubt, type Passage } from "./judge";
import { type ComparedSentence, factsOf, isDeed, type Letter, sameness } from "./read-letter";
import { type Scope, scopeReader } from "./scope";
import { slotsIn } from "./slots";

/** Some sentences to keep. Those of one `passage` that are kept become one wording, in this order. */
export type Offer = Omit<Wording, "id" | "kind"> & { id: string; passage: number; doubt: OfferDoubt | null };

export type OfferContext = Approval & {
  /** What the checks found in the approved text. */
  problems: readonly Problem[];
  /** The user's wordings, with their slots. */
  kept: readonly Wording[];
  /** The sentences of their letters to other employers, with slots. */
  saidElsewhere: readonly string[];
};

/** After a conversation, the opening is about that conversation. A note and an answer have no frame at all. */
const FRAMES: Record<DraftKind, readonly WordingPart[]> = {
  "cover-letter": ["greeting", "opening", "close", "sign-off", "postscript"],
  outreach: ["greeting", "opening", "close", "sign-off", "postscript"],
  "follow-up": ["greeting", "close", "sign-off"],
  "thank-you": ["greeting", "close", "sign-off"],
  "connection-note": [],
  answer: [],
};

export function findOffers(context: OfferContext): Offer[] {
  const { brief } = context;
  const frames = FRAMES[brief.kind];
  if (frames.length === 0) return [];
  const { before, after } = compare(context);
  const judge = judgeOf(brief, context.problems, context.saidElsewhere);
  const firstDeed = after.sentences.find(({ zone, facts }) => zone === "body" && facts.some(isDeed));
  const body = passagesOf(after.sentences, brief)
    .filter(({ part }) => part === "fact" || frames.includes(part))
    .filter((passage) => isChanged(passage, before, after))
    .map(({ part, sentences }) => {
      const facts = factsOf({ sentences });
      const wasWritten = facts.some((fact) => !isDeed(fact) || factsOf(before).includes(fact));
      const place = firstDeed && (sentences[0]?.start ?? 0) <= firstDeed.start ? "first" : "last";
      const isAdded = part === "fact" && !wasWritten && brief.kind === "cover-letter";
      return piecesOf(part, judge({ part, sentences })).map((piece) => ({
        ...piece,
        added: part === "fact" ? addedAs(piece, isAdded ? place : null, context) : null,
      }));
    });
  const courtesy = (part: "greeting" | "sign-off") =>
    changedCourtesy(part, before, after, context).map((piece) => ({ ...piece, facts: [], added: null }));
  return [courtesy("greeting"), ...body, courtesy("sign-off")]
    .map((pieces) => withoutKept(pieces, context))
    .flatMap((pieces, passage) =>
      pieces.map((piece) => ({ ...piece, passage, id: hashOf(`${piece.part} ${piece.text}`).toString(36) })),
    );
}

type Piece = Omit<Offer, "id" | "passage">;

const isOfSelfAlone = ({ text, isAboutSelf }: Scope): boolean => isAboutSelf && slotsIn(text).length === 0;

/** The opening, the close, a postscript, and each run of sentences that tells the same facts. */
function passagesOf(sentences: readonly ComparedSentence[], brief: Brief): Passage[] {
  const scopeOf = scopeReader(brief);
  const passages: Passage[] = [];
  for (const sentence of sentences.filter(({ isGiven }) => !isGiven)) {
    const last = passages.at(-1);
    const previous = last?.sentences.at(-1);
    // What is said of oneself just before the close is one more fact.
    const leadsClose =
      sentence.zone === "close" &&
      last?.part !== "close" &&
      sentence.by !== "writer" &&
      sentence.thoughts.every(({ stock }) => stock === null) &&
      isOfSelfAlone(scopeOf(sentence.text)) &&
      sentence !== sentences.findLast(({ zone }) => zone === "close");
    const part = sentence.zone === "body" || leadsClose ? "fact" : sentence.zone;
    const isSameFact =
      previous?.line === sentence.line &&
      (sentence.facts.some((fact) => previous.facts.includes(fact)) ||
        [previous, sentence].every(({ facts, by }) => facts.length === 0 && by !== "writer"));
    if (last?.part === part && (part !== "fact" || isSameFact)) last.sentences.push(sentence);
    else passages.push({ part, sentences: [sentence] });
  }
  return passages;
}

/** The user wrote in it, or took a sentence out of a wording of theirs. */
function isChanged({ sentences }: Passage, before: Letter, after: Letter): boolean {
  const left = new Set(after.sentences.map(({ text }) => sameness(text)));
  const shortens = ({ kept }: ComparedSentence) =>
    kept && before.sentences.some((one) => one.kept === kept && !left.has(sameness(one.text)));
  return sentences.some((sentence) => sentence.by !== "writer" || shortens(sentence));
}

/** Sentences in a row that share a doubt are one offer. */
function piecesOf(part: WordingPart, judged: readonly Judged[]): Omit<Piece, "added">[] {
  if (judged.every(({ by, kept }) => by === "writer" && !kept)) return [];
  const runs: Judged[][] = [];
  for (const sentence of judged) {
    const last = runs.at(-1);
    if (last && last[0]?.doubt === sentence.doubt) last.push(sentence);
    else runs.push([sentence]);
  }
  return runs.map((run) => {
    const words = run.map(
      ({ slotted, line }, at) => (at === 0 ? "" : line === run[at - 1]?.line ? " " : "\n\n") + slotted,
    );
    const isFragment = run.length === 1 && run[0]?.isItem && !isWholeSentence(words.join(""));
    const facts = factsOf({ sentences: run });
    const text = words.join("");
    return {
      part,
      text: isFragment ? ITEM_MARK + asItem(text, facts) : text,
      facts: (part === "fact" ? ofOneSort(facts) : facts).map(tieTo),
      doubt: run[0]?.doubt ?? null,
    };
  });
}

const isWholeSentence = (item: string): boolean =>
  /[.!?]$/.test(item) && (tokenize(item).some(({ word }) => word === "i") || formsOf([item.slice(0, -1)])[0] === "own");

/** Without the job, which a list of several jobs puts before each line. */
const asItem = (text: string, [fact]: Fact[]): string => text.replace(`At ${fact?.position?.employer}: `, "");

/** A letter tells deeds, credentials and who its author is in three places, and a wording can stand in only one. */
function ofOneSort(facts: readonly Fact[]): Fact[] {
  const sortOf = (fact: Fact) => (isDeed(fact) ? Number(isCredential(fact)) : 2);
  return facts.filter((fact) => sortOf(fact) === Math.min(...facts.map(sortOf)));
}

/** A fact that the post did not call for, or that the user has now brought in twice, is one that they want in every letter. */
function addedAs(
  { text, facts }: { text: string; facts: Tie[] },
  place: "first" | "last" | null,
  { brief, kept, saidElsewhere }: OfferContext,
): Wording["added"] {
  const earlier = kept.findLast((one) => one.facts.some(({ key }) => facts.some((tie) => tie.key === key)))?.added;
  if (!place) return earlier ?? null;
  return { place, always: Boolean(earlier) || saidElsewhere.includes(text) || !bearsOnPost(text, brief.job) };
}

/** What is kept already is offered again only with a doubtful sentence that the user has added to it, and then unticked. */
function withoutKept(pieces: Piece[], { kept, brief }: OfferContext): Piece[] {
  const sure = pieces.filter(({ doubt }) => doubt === null);
  const [first] = sure.length > 0 ? sure : pieces;
  const textOf = (some: Piece[]) => some.map(({ text }) => text).join(" ");
  const isKept = (text: string) =>
    kept.some(
      (one) =>
        first &&
        areRivals(one, { ...first, kind: brief.kind }) &&
        one.text === text &&
        one.added?.always === first.added?.always,
    );
  if (!first || isKept(textOf(pieces))) return [];
  const doubt = pieces.find((piece) => piece.doubt)?.doubt ?? null;
  return isKept(textOf(sure)) ? [{ ...first, text: textOf(pieces), doubt }] : pieces;
}
