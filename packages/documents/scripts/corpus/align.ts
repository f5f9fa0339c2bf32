// Carries the labels of what was written over to the lines that a reader got out of the rendered file.

import type { Range } from "@sincerely/core";
import type { SectionKind } from "../../src/labelling/likeness";
import type { Piece } from "../../src/labelling/pieces";
import type { Line } from "../../src/lines/line";
import type { Role } from "../../src/resume/line-features";
import { plain, type Row, type Span } from "./content";

/** `goesOn` when the name began in the line above. */
export type MarkedName = Range & { name: string; goesOn: boolean };

export type MarkedLine = Line & { role: Role; section: SectionKind; names: MarkedName[] };

/** Only letters and digits survive every renderer. */
export const lettersIn = (text: string) =>
  [...text.matchAll(/[\p{L}\p{N}]/gu)].map(({ 0: letter, index }) => ({
    letter: letter.toLowerCase().charAt(0),
    index,
  }));

type Cell = { row: Row; letters: string; spans: Span[]; read: number };

// A reader drops a marker such as "1." or "(a)", so a cell may be met this many letters in.
const LONGEST_MARKER = 2;

/** Null when a line is not made of the rows' text, as happens when a renderer draws text over text. */
export function align(rows: readonly Row[], lines: readonly Line[]): MarkedLine[] | null {
  const cells = rows.flatMap((row) =>
    row.cells.map(
      (own): Cell => ({
        row,
        letters: lettersIn(plain(own).normalize("NFKC"))
          .map(({ letter }) => letter)
          .join(""),
        spans: own.flatMap((span) => lettersIn(span.text.normalize("NFKC")).map(() => span)),
        read: 0,
      }),
    ),
  );
  const marked: MarkedLine[] = [];
  let last = 0;
  for (const line of lines) {
    const letters = lettersIn(line.text);
    const text = letters.map(({ letter }) => letter).join("");
    const met: { cell: Cell; from: number; length: number }[] = [];
    const spans: Span[] = [];
    while (spans.length < text.length) {
      const [rest, inTurn] = [text.slice(spans.length), [...cells.slice(last), ...cells.slice(0, last)]];
      const matches = inTurn.flatMap((cell) => matchOf(cell, rest) ?? []);
      // A whole cell that comes next in turn beats a longer one from elsewhere, but not the rest of the line.
      const best =
        matches.find(({ length }) => length === rest.length) ??
        matches.sort((a, b) => Number(b.isWhole) - Number(a.isWhole) || b.length - a.length)[0];
      if (!best || (!best.isWhole && best.length < Math.min(rest.length, 4))) return null;
      spans.push(...best.cell.spans.slice(best.from, best.from + best.length));
      met.push({ ...best, from: best.cell.read });
      best.cell.read = best.from + best.length;
      last = cells.indexOf(best.cell);
    }
    const [main] = met.toSorted((a, b) => b.length - a.length);
    const { role = "noise", section = marked.at(-1)?.section ?? "contact" } = main?.cell.row ?? {};
    const names = [...new Set(spans)].flatMap((span) => {
      // A person's name that is stacked on two rows is still one name.
      const isStacked = span.name === "n" && marked.at(-1)?.names.some(({ name }) => name === "n");
      const goesOn = isStacked || met.some(({ cell, from }) => from > 0 && cell.spans[from - 1] === span);
      return span.name ? { ...rangeOf(span, spans, letters, line.text), name: span.name, goesOn } : [];
    });
    marked.push({ ...line, role: role === "item" && (main?.from ?? 0) > 0 ? "more" : role, section, names });
  }
  return marked;
}

function matchOf(cell: Cell, rest: string) {
  for (let from = cell.read; from <= (cell.read === 0 ? LONGEST_MARKER : cell.read); from++) {
    let length = 0;
    while (length < rest.length && cell.letters[from + length] === rest[length]) length++;
    const isWhole = from + length === cell.letters.length;
    if (length > (from > cell.read ? 6 : 0)) return { cell, from, length, isWhole };
  }
  return null;
}

/** From a name's first letter in a line to its last, and on over the marks that it has there, as in "Inc." */
export function rangeOf(
  span: Span,
  spans: readonly (Span | undefined)[],
  letters: ReturnType<typeof lettersIn>,
  text: string,
): Range {
  const start = letters[spans.indexOf(span)]?.index ?? 0;
  let end = (letters[spans.lastIndexOf(span)]?.index ?? 0) + 1;
  const written = span.text.toLowerCase().replaceAll("’", "'");
  while (
    end < text.length &&
    written.includes(
      text
        .slice(start, end + 1)
        .toLowerCase()
        .replaceAll("’", "'"),
    )
  )
    end++;
  return { start, end };
}

/** The labels of a line's pieces, from the ranges of the names in it. */
export const nameLabels = (
  pieces: readonly Piece[],
  names: readonly MarkedName[],
  kinds: Record<string, string>,
): string[] =>
  pieces.map(({ start }) => {
    const name = names.find((one) => one.start <= start && start < one.end);
    const kind = kinds[name?.name ?? ""];
    if (!name || !kind) return "-";
    return start === name.start && !name.goesOn ? kind : `${kind}+`;
  });
