// What the fitted models see of a message. Fitting and reading share it, so a change here needs a new fit.
import { INTENT_GROUPS, type IntentKind, NUDGE_IDS, type Range } from "@sincerely/core";
import { FUNCTION_WORDS, foldCase, NUMBER_WORDS, stemOf, wordSet } from "@sincerely/english";
import { band } from "@sincerely/labelling";

/** A word, a figure or a mark. `key` is the form in which features name it. */
export type Piece = Range & { key: string; shape: string; isQuoted: boolean };

const PIECE =
  /[-=]+>|[$£€]?\d+(?:[.,:]\d+)*(?:%|\p{L}+)?|[\p{L}\p{M}][\p{L}\p{M}\d]*(?:['’&-][\p{L}\d]+)*[+#]{0,2}|\S/gu;
const QUOTED = /["“][^"“”]*["”]|(?<![\p{L}\d])['‘].*?['’](?![\p{L}\d])/gu;

export function piecesOf(text: string): Piece[] {
  const quotes = Array.from(text.matchAll(QUOTED), ({ 0: quote, index }) => [index, index + quote.length - 1] as const);
  return Array.from(text.matchAll(PIECE), ({ 0: found, index: start }) => {
    // People leave out apostrophes, and one figure or quotation mark means what another does.
    const folded = foldCase(found).replace(/\d[\d.,:]*/, "0");
    const key = /^["“”']$/.test(folded) ? '"' : folded.replaceAll("'", "");
    const isQuoted = quotes.some(([open, close]) => open < start && start < close);
    return { start, end: start + found.length, key, shape: shapeOf(found, key), isQuoted };
  });
}

function shapeOf(found: string, key: string): string {
  if (key.includes("0") || NUMBER_WORDS.has(key)) return "0";
  if (FUNCTION_WORDS.has(key) || !/\p{L}/u.test(key)) return key;
  return /^\p{Lu}/u.test(found) ? "X" : "x";
}

// Letters in a row still match a word that is misspelt.
const GRAM = 4;
const gramsOf = (key: string) =>
  Array.from(`<${key}>`.slice(GRAM - 1), (_, at) => `#${`<${key}>`.slice(at, at + GRAM)}`);

// These turn round a word that may stand anywhere after or before them: "too formal", "not warm enough".
const TURNERS = wordSet("too less more not dont no stop so never enough bit fewer without");
const STEM_LETTERS = 5;

/** For the kind of a request. Quoted words are what it is about, and say nothing of what it asks. */
export function kindFeatures(all: readonly Piece[]): string[] {
  const quoted = all.filter(({ isQuoted }) => isQuoted);
  const outside = all.filter(({ isQuoted }) => !isQuoted);
  const pieces = outside.some(({ key }) => /\p{L}/u.test(key)) ? outside : all;
  const [keys, shapes] = [pieces.map(({ key }) => key), pieces.map(({ shape }) => shape)];
  const stems = keys.map(stemOf);
  const long = [...new Set(keys.flatMap((key) => (key.length > 3 ? key.slice(0, STEM_LETTERS) : [])))];
  const features = [
    "bias",
    `n ${band(keys.length, 2, 3, 5, 8, 13, 20, 32)}`,
    `^ ${keys[0]}`,
    `^ ${keys[0]} ${keys[1]}`,
    `^s ${shapes.slice(0, 3).join(" ")}`,
    `$ ${keys.at(-1)}`,
    `$ ${keys
      .filter((key) => key.length > 1)
      .slice(-2)
      .join(" ")}`,
    // A form's question and a sentence to add are both quoted, and open differently.
    ...(quoted[0] ? [`" ${quoted[0].key}`, `" n ${band(quoted.length, 2, 4, 7)}`, `" $ ${quoted.at(-1)?.shape}`] : []),
    `0 ${band(shapes.filter((shape) => shape === "0").length, 1, 2)}`,
    ...stems,
    ...stems.slice(1).map((stem, at) => `${stems[at]} ${stem}`),
    ...keys.flatMap((turner) => (TURNERS.has(turner) ? long.map((key) => `${turner}*${key}`) : [])),
    ...keys.flatMap((key) => (key.length > 2 ? gramsOf(key) : [])),
  ];
  return [...new Set(features)];
}

function surroundings(pieces: readonly Piece[], at: number): string[] {
  const key = (step: number) => pieces[at + step]?.key ?? "|";
  const shape = (step: number) => pieces[at + step]?.shape ?? "|";
  return [
    ...[-2, -1, 0, 1, 2].map((step) => `${step} ${key(step)}`),
    `< ${key(-2)} ${key(-1)}`,
    `= ${key(-1)} ${key(0)}`,
    `+ ${key(0)} ${key(1)}`,
    `s ${shape(0)}`,
    `s ${shape(-1)} ${shape(0)}`,
    `s ${shape(-1)} ${shape(0)} ${shape(1)}`,
    `q ${pieces[at]?.isQuoted}`,
  ];
}

/** For whether another request opens at each piece. */
export const breakFeatures = (pieces: readonly Piece[]): string[][] =>
  pieces.map((_, at) => [
    ...surroundings(pieces, at),
    `at ${band(at, 1, 2, 4, 8)} ${band(pieces.length - at, 2, 3, 5, 9)}`,
    ...[1, 2, 3].map((step) => `soon ${pieces[at + step]?.key}`),
  ]);

/** Kinds whose arguments are worded alike learn them together. */
function familyOf(kind: IntentKind): string {
  if (kind === "shorter" || kind === "longer" || NUDGE_IDS.some((nudge) => nudge === kind)) return "tone";
  if (INTENT_GROUPS.question.some((question) => question === kind)) return "question";
  return kind.startsWith("write-") && kind !== "write-answer" ? "write" : kind;
}

// How far back a word such as "instead" or "before" still says what follows it.
const REACH = 5;

const isContent = ({ shape }: Piece): boolean => ["x", "X", "0"].includes(shape);

/** For the argument that each piece belongs to, given the kind of the request and whether the open draft has each piece. */
export function slotFeatures(pieces: readonly Piece[], kind: IntentKind, inDraft?: readonly boolean[]): string[][] {
  const family = familyOf(kind);
  const known = (at: number) => (pieces[at] && isContent(pieces[at]) ? inDraft?.[at] : "-");
  return pieces.map(({ key }, at) => {
    const near = surroundings(pieces, at);
    const own = [
      ...near,
      `at ${band(at, 1, 2, 3, 5, 9)}`,
      ...(inDraft ? [`draft ${known(at)}`, `draft ${known(at - 1)} ${known(at)} ${known(at + 1)}`] : []),
      `left ${band(pieces.length - at, 2, 3, 5)}`,
      ...pieces.slice(Math.max(0, at - REACH), at).map((piece) => `back ${piece.key}`),
      ...pieces.slice(at + 1, at + REACH).map((piece) => `ahead ${piece.key}`),
    ];
    return [...new Set([kind, `end ${key.slice(-3)}`, ...near, ...own.map((feature) => `${family}:${feature}`)])];
  });
}

/** For whether a long message is said to the assistant. */
export function longFeatures(text: string): string[] {
  const keys = piecesOf(text).map(({ key }) => key);
  const edges = [...keys.slice(0, 8), ...keys.slice(-12)].map((key) => `edge ${key}`);
  return [...new Set(["bias", `lines ${text.trim().includes("\n")}`, `^ ${keys[0]}`, ...edges, ...keys.map(stemOf)])];
}
