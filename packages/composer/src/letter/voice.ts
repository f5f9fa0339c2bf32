import {
  type Brief,
  type Habits,
  hashOf,
  isStockId,
  NEUTRAL_STYLE,
  NO_HABITS,
  type WritingStyleSummary,
} from "@sincerely/core";
import { avoiding, guessDialect, respell } from "@sincerely/english";
import { CONTRACTIONS_BELOW, countWords } from "@sincerely/prose";
import { inRegister, type Ladder, type Phrase } from "../phrases/phrase";
import { STOCK_PHRASES } from "../phrases/stock";

/** What the author's habits mean for the writer. Where a habit is unknown, the descriptors decide. */
type Manner = {
  /** The share of the kinds of contraction that are made. */
  contractions: number;
  /** Two thoughts share a sentence when it comes to no more words than this. */
  longestJoined: number;
  /** The mark between two sentences that are run together, if the author has one. */
  pause: "; " | " – " | null;
  sparesCommas: boolean;
  /** 1: the thanks are exclaimed. 2: so is any goodwill. */
  exclamations: number;
  paragraphSentences: number | null;
};

const LONGEST_JOINED = { short: 0, medium: 27, long: 46 } as const;
// A person's longer sentences run to about this many times their mean.
const LONGEST_TO_MEAN = 1.6;
// For each 100 words. A mark that would come up about once in a letter is a habit.
const HABITUAL = 0.3;
const FREQUENT = 1.2;
const FEW_COMMAS = 2.5;

function mannerOf(style: WritingStyleSummary, habits: Habits): Manner {
  const { dashes, semicolons, commas, exclamations, sentenceWords } = habits;
  const usesSemicolons = semicolons === null ? style.avgSentenceLen === "long" : semicolons >= HABITUAL;
  const prefersDashes = dashes !== null && dashes >= HABITUAL && dashes > (semicolons ?? 0);
  return {
    contractions: habits.contractions ?? Number(style.formality < CONTRACTIONS_BELOW),
    longestJoined:
      sentenceWords === null
        ? LONGEST_JOINED[style.avgSentenceLen]
        : Math.min(sentenceWords * LONGEST_TO_MEAN, LONGEST_JOINED.long),
    pause: prefersDashes ? " – " : usesSemicolons ? "; " : null,
    sparesCommas: commas !== null && commas < FEW_COMMAS,
    exclamations: [HABITUAL, FREQUENT].filter((from) => (exclamations ?? 0) >= from).length,
    paragraphSentences: habits.paragraphSentences,
  };
}

export type Slots = Readonly<Record<string, string | null>>;

/** How one draft sounds: every choice of wording goes through here. */
export type Voice = {
  style: WritingStyleSummary;
  manner: Manner;
  british: boolean;
  /** False for text with a word that the user never uses. */
  allows(text: string): boolean;
  /** One of the phrases, filled in, or null when none can be used. `turn` moves on to the next one. */
  say(phrases: readonly Phrase[], slots?: Slots, turn?: number): string | null;
  /** One of the choices, the same for the same post and another for the next version. */
  pick<T>(choices: readonly T[]): T | undefined;
  /** Like `say`, from the rung for `value`, or else from the nearest one that can be used. */
  sayAt(ladder: Ladder, value: number, slots?: Slots): string | null;
  /** Contracts and spells the text as the author would. */
  finish(text: string): string;
};

// As wide as a nudge.
const RUNG = 0.15;
const FORMAL_FROM = 0.7;
const PLAIN_FROM = 0.4;
// Counted with each slot as one word.
const LONGEST_SHORT_PHRASE = 9;

// The commonest first: someone who seldom contracts still writes "I'm".
const CONTRACTIONS: readonly (readonly [RegExp, string])[] = [
  [/\bI am(?= \w)/g, "I'm"],
  [/\bI would(?= \w)/g, "I'd"],
  [/\bI have(?= (?:been|worked|done|just)\b)/g, "I've"],
  [/\b([Yy]ou) are(?= \w)/g, "$1're"],
  [/^(Here|There|That|It) is(?= \w)/g, "$1's"],
];

type Speaker = Pick<Brief, "style" | "habits" | "facts" | "neverUse" | "dialect" | "variant" | "cuts">;

/** `post` seeds the choice of phrases, so that letters for different posts differ. */
export function voiceOf(brief: Speaker, post: string, baseSlots: Slots): Voice {
  const style = brief.style ?? NEUTRAL_STYLE;
  const habits = brief.habits ?? NO_HABITS;
  const manner = mannerOf(style, habits);
  const dialect =
    brief.dialect ??
    guessDialect(
      brief.facts.map(({ kind, text }) => (kind === "note" ? "" : text)).join("\n"),
      habits.spelling ?? undefined,
    );
  const british = dialect === "uk" || dialect === "au";
  const register = [style.formality >= FORMAL_FROM, style.formality >= PLAIN_FROM, true].indexOf(true);
  const allows = avoiding(brief.neverUse);
  const cut = new Set(brief.cuts?.filter(isStockId).flatMap((id) => STOCK_PHRASES[id]));
  const shared = { resume: british ? "CV" : "resume", advert: british ? "advert" : "posting", ...baseSlots };

  const contractions = CONTRACTIONS.slice(0, Math.round(manner.contractions * CONTRACTIONS.length));
  const finish = (text: string) =>
    contractions.reduce(
      (before, [pattern, short]) => {
        const after = before.replace(pattern, short);
        return allows(after) ? after : before;
      },
      dialect === "ca" ? text : respell(text, british ? "uk" : "us"),
    );

  const say: Voice["say"] = (phrases, slots = {}, turn = 0) => {
    const values: Slots = { ...shared, ...slots };
    const usable = phrases
      .filter((phrase) => !cut.has(phrase))
      .map((phrase) => inRegister(phrase, register))
      .filter((phrase) => [...phrase.matchAll(/\{(\w+)\}/g)].every(([, slot = ""]) => values[slot]))
      .filter((phrase) =>
        allows(finish(phrase.replace(/\{(resume|advert)\}|\{\w+\}/g, (_, own = "") => values[own] ?? "…"))),
      );
    const short =
      style.avgSentenceLen === "short" ? usable.filter((phrase) => countWords(phrase) <= LONGEST_SHORT_PHRASE) : [];
    const choices = short.length > 0 ? short : usable;
    const chosen = choices[(hash(phrases[0] + post) + brief.variant + turn) % choices.length];
    return chosen?.replace(/\{(\w+)\}/g, (_, slot: string) => values[slot] ?? "") ?? null;
  };

  const sayAt: Voice["sayAt"] = (ladder, value, slots) => {
    const rung = Math.min(Math.floor(Math.round(value * 100) / (RUNG * 100)), ladder.length - 1);
    for (const phrases of [ladder[rung], ladder[rung - 1], ladder[rung + 1]]) {
      const said = phrases && say(phrases, slots);
      if (said || ladder[rung]?.length === 0) return said ?? null;
    }
    return null;
  };

  const pick: Voice["pick"] = (choices) => choices[(hash(post) + brief.variant) % choices.length];

  return { style, manner, british, allows, pick, say, sayAt, finish };
}

/** The hash's high bits are the well-mixed ones. */
const hash = (text: string): number => hashOf(text) >>> 8;
