import { liken } from "../../labelling/likeness";
import { DURATION, datesIn } from "../../lines/dates";
import { isPlace } from "../../names/places";
import { EMAIL } from "../../resume/contact";
import { type Fragment, toRows } from "./fragments";

/** A stretch of a page that a gutter parts in two, and what lies above and below it. */
type Split = { gutter: number; above: Fragment[]; left: Fragment[]; right: Fragment[]; below: Fragment[] };

/** Text that reads top to bottom, page by page. `isColumn` when it stands beside other text. */
export type Flow = { pages: Fragment[][]; isColumn: boolean };

// Gutters are tried on a grid of this many points, which bounds the search whatever the page holds.
const GUTTER_STEP = 3;
const MOST_GUTTERS = 300;
const FEWEST_COLUMN_LINES = 3;

// Longer than any heading, date range or place, so longer text need not be looked at.
const LONGEST_LABEL = 50;

export const isHeading = ({ text }: Fragment): boolean => text.length <= LONGEST_LABEL && liken(text).heading > 0.8;

/** Dates, a length of time or a place: what a layout sets in the margin beside a position. */
const isAside = (text: string) =>
  text.length <= LONGEST_LABEL && (datesIn(text).length > 0 || DURATION.test(text) || isPlace(text));

/** Puts the pages in reading order. A column that goes on over the page stays in one piece. */
export function toFlows(pages: readonly Fragment[][]): Flow[] {
  const flows: Flow[] = [];
  const addAcross = (fragments: Fragment[]) => {
    if (fragments.length === 0) return;
    const last = flows.at(-1);
    if (last && !last.isColumn) last.pages.push(fragments);
    else flows.push({ pages: [fragments], isColumn: false });
  };
  let open: { gutter: number; left: Flow; right: Flow } | null = null;
  for (const page of pages) {
    const gutter = open?.gutter;
    if (open && gutter !== undefined && !page.some((fragment) => crosses(fragment, gutter))) {
      open.left.pages.push(page.filter(({ left }) => left < gutter));
      open.right.pages.push(page.filter(({ left }) => left >= gutter));
      continue;
    }
    const split = findColumns(page);
    addAcross(split?.above ?? page);
    open = split && {
      gutter: split.gutter,
      left: { pages: [split.left], isColumn: true },
      right: { pages: [split.right], isColumn: true },
    };
    if (!split || !open) continue;
    flows.push(open.left, open.right);
    addAcross(split.below);
  }
  return flows;
}

const crosses = ({ left, right }: Fragment, gutter: number) => left < gutter && right > gutter;

function listGutters(fragments: readonly Fragment[]): number[] {
  const edges = fragments.map(({ left }) => Math.floor((left - 0.5) / GUTTER_STEP) * GUTTER_STEP);
  return [...new Set(edges)].sort((a, b) => b - a).slice(0, MOST_GUTTERS);
}

/** Two columns, each with sections of its own. Dates or headings set in a margin are no column. */
function findColumns(page: readonly Fragment[]): Split | null {
  const rows = toRows(page);
  const headings = new Set(page.filter(isHeading));
  const anchors = new Set(page.filter((fragment) => headings.has(fragment) || EMAIL.test(fragment.text)));
  const prose = new Set(page.filter((fragment) => !anchors.has(fragment) && !isAside(fragment.text)));
  const isColumn = (side: Fragment[]) => {
    const lines = side.filter((fragment) => prose.has(fragment)).length;
    return side.some((fragment) => anchors.has(fragment)) && lines >= Math.max(FEWEST_COLUMN_LINES, side.length * 0.4);
  };
  const sizeOf = ({ left, right }: Split) => left.length + right.length;
  let best: Split | null = null;
  for (const gutter of listGutters(page)) {
    const split = splitAt(rows, gutter);
    if (best && sizeOf(split) <= sizeOf(best)) continue;
    if (isColumn(split.left) && isColumn(split.right) && !readsAcross(split, headings)) best = split;
  }
  return best;
}

/** Drawn row by row with headings on one side only, it is one column that has a tab stop or a margin. */
function readsAcross({ left, right }: Split, headings: ReadonlySet<Fragment>): boolean {
  if ([left, right].every((side) => side.some((fragment) => headings.has(fragment)))) return false;
  const sides = [
    ...left.map(({ order }) => ({ order, side: 0 })),
    ...right.map(({ order }) => ({ order, side: 1 })),
  ].sort((a, b) => a.order - b.order);
  return sides.filter(({ side }, index) => index > 0 && side !== sides[index - 1]?.side).length > 3;
}

/** The longest stretch of rows that nothing crosses at this gutter. */
function splitAt(rows: readonly Fragment[][], gutter: number): Split {
  let [from, to, start] = [0, 0, 0];
  for (const [index, row] of rows.entries()) {
    if (row.some((fragment) => crosses(fragment, gutter))) start = index + 1;
    else if (index + 1 - start > to - from) [from, to] = [start, index + 1];
  }
  const inside = rows.slice(from, to).flat();
  return {
    gutter,
    above: rows.slice(0, from).flat(),
    left: inside.filter(({ left }) => left < gutter),
    right: inside.filter(({ left }) => left >= gutter),
    below: rows.slice(to).flat(),
  };
}
