// A letter as its parts and sentences, each with the facts that it tells.

import { type Brief, type Fact, type Range, type StockId, tiedFact, type Wording } from "@sincerely/core";
import { occurrences, termsOf, tokenize } from "@sincerely/english";
import { findRetold, shareIn, tells } from "@sincerely/evidence";
import { applyPatches, countWords, findSignOff, isPostscript, splitSentences } from "@sincerely/prose";
import { BULLET } from "../patching/passages";
import { withSlots } from "./slots";
import { stockKindOf, stockPhraseOf } from "./stock";

/** One of the clauses that the writer runs together. */
export type Thought = Range & { text: string; stock: StockId | null; facts: Fact[] };

export type LetterSentence = Range & {
  /** Without a list's mark. */
  text: string;
  /** Counts paragraphs and list items alike. */
  line: number;
  isItem: boolean;
  isPostscript: boolean;
  thoughts: Thought[];
  facts: Fact[];
  /** The kept wording that it is a sentence of. */
  kept: Wording | undefined;
  /** It is what the user said for this application alone, or a story. */
  isGiven: boolean;
};

export type Hand = "writer" | "user" | "pasted" | "patch";

/** A sentence of an approved text, with whose it is and where it stands. */
export type ComparedSentence = LetterSentence & { by: Hand; zone: "opening" | "body" | "close" | "postscript" };

type Stretch = Range & { text: string };

export type Letter = { greeting: Stretch | null; sentences: LetterSentence[]; signOff: Stretch | null };

const JOINT = /(?:; | – |,? and |, where )/g;
const OPENS_CLAUSE = /^(?:I\b|(?:at|as|in|while) [^,]{1,80},? I\b)/;
const LONGEST_LABEL = 8;
// In characters. A shorter line was ended on purpose.
const SHORTEST_WRAPPED = 45;
// The writer runs no more than a few clauses together, so a longer sentence is one thought of the user's.
const MOST_JOINTS = 8;
// A line is told by a sentence that has this share of its terms, or by one with less when those are telling.
const TOLD_FROM = { surely: 0.75, withEvidence: 0.35 };
// Of the facts that share words with a sentence, so many are looked at, and it can tell no more.
const LIKELIEST = 5;
// A letter has a few dozen sentences of a few hundred characters. What is beyond these is not read.
const LONGEST_SENTENCE = 800;
const MOST_SENTENCES = 120;

/** Two sentences are the same whatever their spacing, quotation marks and first capital. */
export const sameness = (text: string): string =>
  text
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/\s+/g, " ")
    .replace(/^./, (first) => first.toLowerCase());

export const factsOf = ({ sentences }: Pick<Letter, "sentences">): Fact[] => [
  ...new Set(sentences.flatMap(({ facts }) => facts)),
];

/** As against who the author is. */
export const isDeed = ({ kind }: Fact): boolean => kind !== "summary" && kind !== "position";

const canBeTold = ({ kind, about }: Fact): boolean => kind !== "position" && kind !== "skill" && !about;

/** "Harrowgate Freight" says nothing of freight, nor a "Family Services Coordinator" of families. */
export function withoutNames(text: string, { facts, job }: Brief): string {
  const names = new Set([
    job.company,
    job.role,
    ...facts.flatMap(({ kind, position }) => (kind === "position" ? position?.employer : [])),
  ]);
  return [...names].reduce<string>(
    (rest, name) =>
      applyPatches(
        rest,
        occurrences(rest, name ?? "").map((range) => ({ ...range, replacement: "" })),
      ),
    text,
  );
}

/** The facts that a text plainly tells. Each must account for words that no better one has. */
function factsIn(text: string, facts: readonly Fact[], found: Fact[] = []): Fact[] {
  const retold = findRetold(text, facts).filter(({ fact }) => !found.includes(fact));
  const best = retold.slice(0, LIKELIEST).find(({ fact, level }) => {
    const share = shareIn(text, fact.text);
    return level === "shown"
      ? share >= TOLD_FROM.withEvidence
      : share >= TOLD_FROM.surely && termsOf(fact.text).length > 1;
  })?.fact;
  if (!best || found.length >= LIKELIEST) return found;
  const used = new Set(tokenize(best.text).map(({ stem }) => stem));
  const rest = tokenize(text).flatMap((token) => (used.has(token.stem) ? [] : token.text));
  return factsIn(rest.join(" "), facts, [...found, best]);
}

function splitThoughts({ text, start }: Stretch): Stretch[] {
  const joints = Array.from(text.matchAll(JOINT), ({ 0: joint, index }) => ({
    start: index,
    end: index + joint.length,
  }));
  if (joints.length > MOST_JOINTS) return [{ text, start, end: start + text.length }];
  const ends = [...joints.map((joint) => joint.start), text.length];
  const isPhrase = (from: number) => ends.some((end) => end > from && stockPhraseOf(text.slice(from, end)));
  const thoughts: Stretch[] = [];
  let from = 0;
  for (const joint of [...joints, { start: text.length, end: text.length }]) {
    const isLast = joint.start === text.length;
    if (!isLast && !OPENS_CLAUSE.test(text.slice(joint.end)) && !isPhrase(joint.end)) continue;
    thoughts.push({ text: text.slice(from, joint.start), start: start + from, end: start + joint.start });
    from = joint.end;
  }
  return thoughts;
}

/** A text that was wrapped by hand, with its paragraphs whole again and every offset as it was. */
function unwrapped(text: string): string {
  const lines = text.split("\n");
  const goesOn = (line: string, at: number) => {
    const next = lines[at + 1] ?? "";
    return line.length >= SHORTEST_WRAPPED && next.trim() !== "" && !BULLET.test(next) && !isPostscript(next);
  };
  const isWrapped = lines.some((line, at) => goesOn(line, at) && /^\s*\p{Ll}/u.test(lines[at + 1] ?? ""));
  return isWrapped ? lines.map((line, at) => line + (goesOn(line, at) ? " " : "\n")).join("") : text;
}

export function readLetter(text: string, brief: Brief): Letter {
  const lines = Array.from(unwrapped(text).matchAll(/\S(?:.*\S)?/g), ({ 0: line, index }) => ({
    text: line,
    start: index,
    end: index + line.length,
  }));
  const isProse = ({ text: line }: Stretch) => countWords(line) > LONGEST_LABEL || /^\S+(?: \S+){3,}[.!?]$/.test(line);
  const first = Math.max(0, lines.findIndex(isProse));
  // Above it may stand an address, and below it a subject.
  const greeting =
    lines.slice(0, first).findLast((line) => /[,:!–—-]$/.test(line.text)) ?? (first === 1 ? lines[0] : null);
  const postscript = lines.findIndex((line) => isPostscript(line.text));
  const end = postscript > 0 ? postscript : lines.length;
  const placed = findSignOff(lines.map((line) => line.text));
  const closing =
    placed > first
      ? placed
      : lines
          .slice(0, end)
          .findLastIndex((line) => /[.!?:]["”’)]?$/.test(line.text) || isProse(line) || BULLET.test(line.text)) + 1;
  const signed = closing < end ? { start: lines[closing]?.start ?? 0, end: lines[end - 1]?.end ?? 0 } : null;

  const tellable = brief.facts.filter(canBeTold);
  const kept = new Map(
    brief.wordings?.flatMap((wording) =>
      splitSentences(wording.text).map((sentence) => [sameness(sentence.text.replace(BULLET, "")), wording] as const),
    ),
  );
  const given = [
    brief.note,
    brief.answers?.gap,
    brief.answers?.story,
    ...(brief.answers?.form ?? []).map(({ reply }) => reply),
    ...brief.facts.map((fact) => fact.about && fact.text),
  ];

  const sentences = lines
    .flatMap((whole, line) => {
      if (line < first || (line >= closing && line < end)) return [];
      const mark = BULLET.exec(whole.text)?.[0].length ?? 0;
      return splitSentences(whole.text.slice(mark), whole.start + mark).map((sentence) => ({
        ...sentence,
        line,
        isItem: mark > 0,
        isPostscript: line >= end,
      }));
    })
    .filter((sentence) => sentence.text.length <= LONGEST_SENTENCE)
    .slice(0, MOST_SENTENCES)
    .map((sentence): LetterSentence => {
      const wording = kept.get(sameness(sentence.text));
      const isGiven = !wording && given.some((words) => words && tells(sentence.text, words));
      const thoughts = splitThoughts(sentence).map((thought): Thought => {
        const phrase = stockPhraseOf(thought.text);
        const facts = phrase || isGiven ? [] : factsIn(withoutNames(thought.text, brief), tellable);
        return { ...thought, facts, stock: facts.length > 0 || isGiven ? null : stockKindOf(thought.text) };
      });
      const facts = wording
        ? wording.facts.flatMap((tie) => tiedFact(tie, brief.facts) ?? [])
        : thoughts.flatMap((thought) => thought.facts);
      return { ...sentence, thoughts, facts: [...new Set(facts)], kept: wording, isGiven };
    });
  return {
    greeting: greeting ?? null,
    sentences,
    signOff: signed && { ...signed, text: text.slice(signed.start, signed.end) },
  };
}

/** A letter's lines and sentences, with slots for its application's names. */
export const slottedSentences = (text: string, brief: Brief): string[] =>
  splitSentences(unwrapped(text))
    .filter((sentence) => sentence.text.length <= LONGEST_SENTENCE)
    .slice(0, MOST_SENTENCES)
    .map((sentence) => withSlots(sentence.text.replace(BULLET, ""), brief).text);
