import { isDate } from "../../lines/dates";
import { commonest, type Line, makeLine } from "../../lines/line";
import { toReadingRows } from "./blocks";
import { type Flow, toFlows } from "./columns";
import type { Fragment } from "./fragments";
import { dropRunningText } from "./running-text";

type Body = { size: number; font: string };

// A step down the page this much larger than the usual one is space between paragraphs.
const GAP_RATIO = 1.2;
// Double spacing apart, lines of one paragraph are never further apart than this many ems.
const WIDEST_LEADING = 1.9;
// In ems. A step back up that is longer than this goes to the next page, and a shorter one to the next block.
const PAGE_STEP = 12;
// The margin is taken from this many rows either side, since a page may have several.
const NEARBY_ROWS = 8;
// A line with fewer ems of text than this was not ended by a margin.
const NARROWEST_COLUMN = 10;

/** The lines of a PDF's pages in reading order. */
export function toLines(pages: readonly Fragment[][]): Line[] {
  const all = pages.flat();
  const length = ({ text }: Fragment) => text.length;
  const body = {
    size: commonest(all, ({ size }) => size, length) || 1,
    font: commonest(all, ({ font }) => font, length) ?? "",
  };
  return toFlows(dropRunningText(pages)).flatMap((flow) => flowLines(flow, body));
}

function flowLines({ pages, isColumn }: Flow, body: Body): Line[] {
  const rows = pages.flatMap((page) => toReadingRows(page));
  const steps = rows.map((row, index) => ((row[0]?.y ?? 0) - (rows[index - 1]?.[0]?.y ?? 0)) / (row[0]?.size || 1));
  const downward = steps
    .slice(1)
    .filter((step) => step > 0.9)
    .sort((a, b) => a - b);
  const leading = Math.min(downward[Math.floor(downward.length / 10)] ?? WIDEST_LEADING, WIDEST_LEADING);
  const lines = rows.flatMap((row, index) => {
    const lead = row.find(({ text }) => !isDate(text)) ?? row[0];
    if (!lead) return [];
    const step = steps[index] ?? 0;
    const [before, after] = [
      rows.slice(Math.max(0, index - NEARBY_ROWS), index),
      rows.slice(index + 1, index + NEARBY_ROWS),
    ];
    // At the top of a page the space above is unknown, so the end of the last line decides.
    const gap = step < -PAGE_STEP ? !reachesMargin(before.at(-1) ?? [], row, before) : step > leading * GAP_RATIO;
    return makeLine(
      row
        .flatMap(({ runs }) => [...runs, { text: "\t", face: "" }])
        .map(({ text, face }) => ({ text, face: face === body.font ? "" : face })),
      {
        indent: lead.left / (body.size / 2),
        size: lead.size / body.size,
        gap,
        full: reachesMargin(row, after[0] ?? [], [...before, ...after]),
      },
    );
  });
  return lines.filter(({ text }) => text).map((line, index) => ({ ...line, startsColumn: isColumn && index === 0 }));
}

/** Whether the next row's first word would not have fitted on this one. */
function reachesMargin(row: readonly Fragment[], nextRow: readonly Fragment[], nearby: readonly Fragment[][]): boolean {
  const [last, next] = [row.at(-1), nextRow[0]];
  if (!last || !next || last.right - last.left < NARROWEST_COLUMN * last.size) return false;
  const margin = nearby.reduce((edge, [only, more]) => (only && !more ? Math.max(edge, only.right) : edge), last.right);
  const word = ((next.right - next.left) * ((next.text.split(" ", 1)[0]?.length ?? 0) + 2)) / next.text.length;
  return last.right + word > margin;
}
