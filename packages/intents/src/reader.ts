import { INTENT_KINDS, type Intent, type IntentKind, SLOTS, type Slot, similarity, sumOf } from "@sincerely/core";
import { stemOf, termsOf } from "@sincerely/english";
import { type Labelling, loadChain, type StoredChain, toOdds } from "@sincerely/labelling";
import { breakFeatures, kindFeatures, type Piece, piecesOf, slotFeatures } from "./features";
import { plausibility } from "./plausibility";
import { scopeOf } from "./stance";

/** For each of `INTENT_KINDS`, a weight for each dimension of the sentence model and then a bias, in whole steps. */
export type MeaningWeights = { step: number; rows: number[][] };
export type Weights = Record<"breaks" | "kinds" | "slots" | "lasting", StoredChain> & { meaning: MeaningWeights };

type SlotLabel = Slot | `${Slot}+` | "-";

type Guess = { intent: Intent; chance: number };
/** What one request of a message may be, likeliest first. */
export type Reading = [Guess, ...Guess[]];

export type ReadOptions = {
  /** How many times likelier than usual a kind is, as an answer is after a question. */
  expected?: Partial<Record<IntentKind, number>>;
  /** The text of the open draft. */
  draft?: string;
  meaningOf?: (text: string) => Promise<number[]>;
};

/** Nothing longer is a request, and no more is read. */
export const MAX_READ_CHARACTERS = 2_500;
const MAX_PIECES = 600;
const MAX_REQUESTS = 5;
const GUESSES = 5;
const BREAK_FROM = 0.35;
const LASTING_FROM = 0.7;
// How much each model's scores count. Set by cross-validation, for honest chances.
const TRUST = { alone: 0.9, words: 0.6, meaning: 0.45 };

export type Reader = ReturnType<typeof readerWith>;

export function readerWith(weights: Weights) {
  const breaks = loadChain<"opens" | "-">(weights.breaks);
  const kinds = loadChain<IntentKind>(weights.kinds);
  const slots = loadChain<SlotLabel>(weights.slots);
  const lasting = loadChain<"lasting" | "-">(weights.lasting);

  function cut(message: string): string[] {
    const pieces = piecesOf(message).slice(0, MAX_PIECES);
    const { chance } = breaks(breakFeatures(pieces));
    const starts = pieces
      .filter(({ isQuoted }, at) => {
        const [before, own, after] = [chance(at - 1, "opens"), chance(at, "opens"), chance(at + 1, "opens")];
        // "…, and also…" spreads one break's chance over neighbours.
        return at > 0 && !isQuoted && own > before && own >= after && before + own + after >= BREAK_FROM;
      })
      .slice(0, MAX_REQUESTS - 1)
      .map(({ start }) => start);
    return [0, ...starts].map((start, at) => message.slice(start, starts[at]).trim());
  }

  function rank(text: string, expected: ReadOptions["expected"] = {}, vector?: number[]) {
    const { chance } = kinds([kindFeatures(piecesOf(text).slice(0, MAX_PIECES))]);
    const meaning = vector && [...vector, 1];
    const scores = Float64Array.from(INTENT_KINDS, (kind, at) => {
      const byWords = Math.log(chance(0, kind));
      const byMeaning = meaning && similarity(meaning, weights.meaning.rows[at] ?? []) * weights.meaning.step;
      const score = byMeaning === undefined ? TRUST.alone * byWords : TRUST.words * byWords + TRUST.meaning * byMeaning;
      return score + Math.log(expected[kind] ?? 1);
    });
    const odds = [...toOdds(scores)];
    const total = sumOf(odds, Number);
    return INTENT_KINDS.map((kind, at) => ({ kind, chance: (odds[at] ?? 0) / total })).sort(
      (a, b) => b.chance - a.chance,
    );
  }

  /** The text's arguments, if it is a request of this kind. */
  function readAs(kind: IntentKind, text: string, known?: ReadonlySet<string>): Intent {
    const pieces = piecesOf(text).slice(0, MAX_PIECES);
    const inDraft = known && pieces.map(({ start, end }) => known.has(stemOf(text.slice(start, end).toLowerCase())));
    const labelling = slots(slotFeatures(pieces, kind, inDraft));
    const found = spansOf(pieces, withNeeded(labelling, NEEDED[kind] ?? []));
    const wordsIn = (slot: Slot) =>
      found
        .filter((span) => span.slot === slot)
        .map(({ start, end }) =>
          isNamed(kind, slot) ? text.slice(start, end).replace(RUNS_ON, "") : text.slice(start, end),
        );
    const filled = SLOTS.map((slot) => [slot, wordsIn(slot)] as const).filter(([, words]) => words.length > 0);
    const isLasting =
      mayLast(kind) && scopeOf(text) !== "one" && lasting([kindFeatures(pieces)]).chance(0, "lasting") >= LASTING_FROM;
    return { kind, text, slots: Object.fromEntries(filled), ...(isLasting && { lasting: true }) };
  }

  /** The text as one request. */
  function readOne(text: string, { expected, draft }: ReadOptions = {}, vector?: number[]): Reading {
    const ranked = rank(text, expected, vector).slice(0, GUESSES);
    if (!draft) return ranked.map(({ kind, chance }) => ({ intent: readAs(kind, text), chance })) as Reading;

    const known = new Set(piecesOf(draft).map(({ start, end }) => stemOf(draft.slice(start, end).toLowerCase())));
    const terms = new Set(termsOf(draft));
    const guesses = ranked.map(({ kind, chance }) => {
      const intent = readAs(kind, text, known);
      return { intent, chance: chance * plausibility(intent, draft, terms) };
    });
    const total = sumOf(guesses, ({ chance }) => chance) + 1 - sumOf(ranked, ({ chance }) => chance);
    return guesses
      .map(({ intent, chance }) => ({ intent, chance: chance / total }))
      .sort((a, b) => b.chance - a.chance) as Reading;
  }

  /** One reading for each request in the message. */
  async function read(whole: string, options: ReadOptions = {}): Promise<Reading[]> {
    const message = whole.slice(0, MAX_READ_CHARACTERS);
    const readPart = async (text: string) => readOne(text, options, await options.meaningOf?.(text));
    let parts = await Promise.all(cut(message).map(readPart));
    // A form's question may hold any words at all, and only quotation marks show where it ends.
    if (parts.length > 1 && parts[0]?.[0].intent.kind === "write-answer" && !/["“]/.test(message))
      return [await readPart(message.trim())];
    // Each round joins two parts.
    for (let remark = findRemark(parts); remark >= 0 && parts.length > 1; remark = findRemark(parts)) {
      const at = Math.max(0, remark - 1);
      const [before = "", after = ""] = parts.slice(at, at + 2).map(([{ intent }]) => intent.text);
      const start = message.indexOf(before);
      const joined = message.slice(start, message.indexOf(after, start + before.length) + after.length);
      parts = parts.toSpliced(at, 2, await readPart(joined));
    }
    return parts;
  }

  return { read, readOne, rank, readAs };
}

// A name or a greeting goes into the draft whole, so one that runs on into the next request is cut there.
const RUNS_ON = /,? (?:and|then|but|also|because|instead|please|pls|not|as|so|if) (?!\p{Lu}|team\b|colleagues\b).*/su;
const isNamed = (kind: IntentKind, slot: Slot) =>
  (slot === "name" && kind !== "company" && kind !== "role" && kind !== "is-name") ||
  (slot === "new" && (kind === "greeting" || kind === "sign-off"));

export const mayLast = (kind: IntentKind): boolean => kind === "shorter" || /^(?:more|less|fewer)-/.test(kind);

const PART_FROM = 0.5;
// For the clauses of a reason for applying, and for a later part with no argument: each could be a remark on anything.
const PLAIN_PART_FROM = 0.85;
const REMARKS = new Set<IntentKind>([
  "musing",
  "other",
  "about-me",
  "story",
  "is-reply",
  "is-topic",
  "is-name",
  "is-when",
  "no",
  "yes",
  "thanks",
]);

/** The first part that is no request of its own: it reads as nothing in particular, or as the one before over again. */
function findRemark(parts: readonly Reading[]): number {
  const best = parts.map(([first]) => first);
  const from = best.some(({ intent }) => intent.kind === "motive") ? PLAIN_PART_FROM : PART_FROM;
  return best.findIndex(({ intent: { kind, slots }, chance }, at) => {
    const before = best[at - 1]?.intent;
    const isRepeated =
      before?.kind === kind &&
      (kind === "motive" || [slots, before.slots].some((own) => Object.keys(own).length === 0));
    const isEmpty = NEEDED[kind]?.every((slot) => !slots[slot]);
    return (
      REMARKS.has(kind) ||
      isRepeated ||
      isEmpty ||
      chance < (Object.keys(slots).length > 0 || at === 0 ? from : PLAIN_PART_FROM)
    );
  });
}

/** A request of these kinds has one of these arguments. Code looks each up in the draft or the facts before it acts. */
const NEEDED: Partial<Record<IntentKind, Slot[]>> = {
  drop: ["part"],
  move: ["part"],
  swap: ["part"],
  add: ["fact", "words"],
  replace: ["old"],
  correct: ["new"],
  role: ["name"],
  company: ["name"],
  "never-say": ["old"],
  "ask-need": ["topic"],
  "ask-said": ["topic"],
  "ask-post": ["topic"],
};
const CONCEIVABLE_FROM = 0.05;

/** The likeliest labels, with the likeliest run of the first needed argument when they have none. */
function withNeeded({ labels, chance }: Labelling<SlotLabel>, needed: readonly Slot[]): readonly string[] {
  const [slot] = needed;
  if (!slot || needed.some((one) => labels.some((label) => label.startsWith(one)))) return labels;
  const chances = labels.map((_, at) => chance(at, slot, `${slot}+`));
  const peak = Math.max(...chances);
  if (peak < CONCEIVABLE_FROM) return labels;
  const top = chances.indexOf(peak);
  const isInRun = (at: number) =>
    chances.slice(Math.min(at, top), Math.max(at, top) + 1).every((one) => one >= peak / 2);
  return labels.map((label, at) => (isInRun(at) ? `${slot}+` : label));
}

function spansOf(pieces: readonly Piece[], labels: readonly string[]) {
  const spans: { slot: string; start: number; end: number }[] = [];
  for (const [at, { start, end }] of pieces.entries()) {
    const [label = "-", last] = [labels[at], spans.at(-1)];
    if (last && label === `${last.slot}+` && last.end === pieces[at - 1]?.end) last.end = end;
    else if (label !== "-") spans.push({ slot: label.replace("+", ""), start, end });
  }
  return spans;
}
