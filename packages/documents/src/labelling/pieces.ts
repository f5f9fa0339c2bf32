// A line cut into the pieces that get a label each, and the names that runs of them make.
import type { Range } from "@sincerely/core";
import { foldCase } from "@sincerely/english";
import type { Labelling } from "@sincerely/labelling";

export type Piece = Range & {
  /** The index of its line. */
  line: number;
  text: string;
  /** The form in which features name it: lower case, digits alike, and a mark with the spaces around it. */
  key: string;
  isWord: boolean;
};

// Unlike a sentence's tokens, these keep every hyphen, tab and possessive apart, since a name may end at any of them.
const PIECE =
  /([^\s@]{1,64}@[\w.-]{1,200}\w|(?:https?:\/\/|www\.)\S{1,300})|([\p{L}\p{M}\p{N}]+(?:(?:[.&]|['’](?!s\b))[\p{L}\p{N}]+)*[+#]{0,2})|['’]s\b|[^ ]/gu;

/** Each of `whole` becomes one piece, whatever it holds. */
export function piecesOf(text: string, line: number, whole: readonly (Range & { key: string })[] = []): Piece[] {
  return [...text.matchAll(PIECE)].flatMap(({ 0: found, 1: address, 2: word, index: start }): Piece[] => {
    const end = start + found.length;
    const within = whole.find((range) => range.start <= start && start < range.end);
    if (within)
      return within.start === start ? [{ ...within, line, text: text.slice(start, within.end), isWord: false }] : [];
    const spaced = `${text[start - 1] === " " ? "_" : ""}${foldCase(found).replace(/[–—]/, "–").replace("\t", "tab")}${text[end] === " " ? "_" : ""}`;
    const key = address
      ? address.includes("@")
        ? "<email>"
        : "<link>"
      : word
        ? foldCase(word).replace(/\d/g, "0")
        : spaced;
    return [{ start, end, line, text: found, key, isWord: word !== undefined }];
  });
}

/** "Xx" for "Leeds", "X" for "NHS", "xXx" for "eBay". A mark or a date is its own shape. */
export const shapeOf = (piece: Piece | undefined): string =>
  piece?.isWord
    ? piece.text
        .replace(/\p{Lu}+/gu, "X")
        .replace(/[\p{Ll}\p{Lo}\p{M}]+/gu, "x")
        .replace(/\d+/g, "0")
        .slice(0, 5)
    : (piece?.key ?? "edge");

// Marks that stand inside names: "Co-op", "Hale & Birch", "St. Mary's", "Zing!".
const INSIDE_NAMES = /^(?:[-/]|_?[&+]_?|[.!']_?|'s_?)$/;

const LONGEST_ABBREVIATION = 4;
const endsSentence = ({ key }: Piece, before?: Piece) =>
  key === "._" && (before?.text.length ?? 0) > LONGEST_ABBREVIATION;

/** The runs of pieces between separators, and wherever `breaks` says that a new one starts. */
export function phrasesOf(
  pieces: readonly Piece[],
  breaks: (piece: Piece, before: Piece) => boolean = () => false,
): Piece[][] {
  const phrases: Piece[][] = [];
  let open: Piece[] | null = null;
  for (const piece of pieces) {
    const before = open?.at(-1);
    if (before && (before.line !== piece.line || breaks(piece, before))) open = null;
    if (piece.isWord ? piece.key === "at" : !(open && INSIDE_NAMES.test(piece.key) && !endsSentence(piece, before)))
      open = null;
    else if (open) open.push(piece);
    else {
      open = [piece];
      phrases.push(open);
    }
  }
  return phrases;
}

/** The text that a run of pieces covers. */
export const textOf = (pieces: readonly Piece[]): string =>
  pieces
    .map(({ text, start, line }, at) => {
      const before = pieces[at - 1];
      const touches = !before || (before.line === line ? before.end === start : before.key === "-");
      return touches ? text : ` ${text}`;
    })
    .join("")
    .replace(/\s+/g, " ")
    .trim();

/** The first piece of a name is labelled with its kind, the rest with `kind+`, and all else with `-`. */
export type NameLabel<Kind extends string> = Kind | `${Kind}+` | "-";

export type Name<Kind extends string> = { kind: Kind; text: string; pieces: Piece[]; chance: number };

// Longer than any title or employer.
const LONGEST_NAME = 24;

/** Every run of pieces that has at least this chance of being exactly one name of the kind. */
export function findNames<Kind extends string>(
  pieces: readonly Piece[],
  labelling: Labelling<NameLabel<Kind>>,
  kind: Kind,
  least: number,
): Name<Kind>[] {
  const more = `${kind}+` as const;
  return pieces.flatMap((first, at) => {
    if (!first.isWord || labelling.chance(at, kind) < least) return [];
    const names: Name<Kind>[] = [];
    for (const run: NameLabel<Kind>[] = [kind]; run.length <= LONGEST_NAME; run.push(more)) {
      const chance = labelling.chanceOfRun(at, run, more);
      const own = pieces.slice(at, at + run.length);
      if (chance >= least) names.push({ kind, text: textOf(own).replace(/ ?[-–,:;(|/&]$/, ""), pieces: own, chance });
      if (labelling.chance(at + run.length, more) < least) break;
    }
    return names;
  });
}

/** The likeliest names that do not overlap, in the order of the text. */
export function bestNames<Kind extends string>(names: readonly Name<Kind>[]): Name<Kind>[] {
  const [taken, best] = [new Set<Piece>(), [] as Name<Kind>[]];
  for (const name of names.toSorted((a, b) => b.chance - a.chance)) {
    if (name.pieces.some((piece) => taken.has(piece))) continue;
    for (const piece of name.pieces) taken.add(piece);
    best.push(name);
  }
  return best.sort(
    ({ pieces: [a] }, { pieces: [b] }) => (a?.line ?? 0) - (b?.line ?? 0) || (a?.start ?? 0) - (b?.start ?? 0),
  );
}
