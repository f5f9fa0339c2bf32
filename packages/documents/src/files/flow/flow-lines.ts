import { isDate } from "../../lines/dates";
import { assertLength, assertLineCount } from "../../lines/limits";
import { commonest, type Line } from "../../lines/line";
import { isPageNumber } from "../formats/page-number";
import type { Block, Flow, Row, Span } from "./flow";
import { isShown, paragraphLines } from "./paragraph-lines";

// In points. Less than this does not read as a break.
export const VISIBLE_SPACE = 4;

/** The lines in reading order. Page headers and footers come once, because contact details often sit there. */
export function flowLines({ body, header = [], footer = [] }: Flow): Line[] {
  assertLength(lengthOf([...header, ...body, ...footer]));
  const main = blockLines(body).filter(({ text }) => text);
  const seen = new Set(main.map(({ text }) => text));
  const isNew = ({ text }: Line) => text && !isPageNumber(text) && !seen.has(text) && seen.add(text);
  const top = blockLines(header).filter(isNew);
  const bottom = blockLines(footer).filter(isNew);
  const lines = [...top, ...main, ...bottom.map((line, index) => ({ ...line, startsColumn: index === 0 }))];
  assertLineCount(lines.length);
  const bodySize =
    commonest(
      lines,
      ({ size }) => size,
      ({ text }) => text.length,
    ) || 1;
  return lines.map((line) => ({ ...line, size: line.size / bodySize }));
}

const shownLength = (total: number, span: Span) => total + (isShown(span) ? span.text.length : 0);
const lengthOf = (blocks: readonly Block[]): number =>
  blocks.reduce(
    (total, block) =>
      "cells" in block ? total + lengthOf(block.cells.flat()) : block.spans.reduce(shownLength, total),
    0,
  );

/** A bullet with no text stays for now, since its text may be in the next cell. */
function blockLines(blocks: readonly Block[]): Line[] {
  const lines: Line[] = [];
  let spaceAbove = false;
  for (const block of blocks) {
    const isRow = "cells" in block;
    const { before = 0, after = 0, spans = [] } = isRow ? {} : block;
    const own = isRow ? rowLines(block) : paragraphLines(block);
    const [first] = own;
    if (first) {
      first.gap ||= spaceAbove || before >= VISIBLE_SPACE;
      spaceAbove = after >= VISIBLE_SPACE;
    } else if (!isRow && spans.every(isShown)) spaceAbove = true;
    for (const line of own) lines.push(line);
  }
  return lines;
}

/** A row of short cells reads across, as a title with its dates does. Cells with more in them read one by one. */
function rowLines(row: Row): Line[] {
  const all = row.cells.map(blockLines);
  const cells = all.map((lines) => joinDates(lines.filter(({ text }) => text))).filter((lines) => lines.length > 0);
  const leads = cells.flatMap((lines) => lines.slice(0, 1));
  const [lead] = leads;
  if (!lead) return [];
  lead.bullet ||= all[0]?.length === 1 && all[0][0]?.bullet === true;
  const isDated = leads.some(({ text }) => isDate(text));
  if (!isDated && (cells.some((lines) => lines.length > 1) || leads.some(({ bullet }) => bullet))) return cells.flat();
  // The lines under the dates, such as a place, belong above the other cell's achievements.
  const under = cells.toSorted((a, b) => a.length - b.length).flatMap((lines) => lines.slice(1));
  return [leads.reduce((left, right) => joinLines(left, "\t", right)), ...under];
}

/** A narrow cell has the start of a range on one line and its end on the next. */
function joinDates(cell: Line[]): Line[] {
  const [start, end, ...rest] = cell;
  if (!start || !end) return cell;
  // A dash that opens the second line was taken for a bullet.
  const range = joinLines(start, end.bullet ? " – " : " ", end);
  return isDate(range.text) ? [range, ...rest] : cell;
}

function joinLines(left: Line, between: string, right: Line): Line {
  const moved = right.faces.map(({ start, face }) => ({ start: start + left.text.length + between.length, face }));
  const faces = [...left.faces, ...moved].filter(({ face }, at, all) => face !== all[at - 1]?.face);
  return { ...left, text: left.text + between + right.text, faces };
}
