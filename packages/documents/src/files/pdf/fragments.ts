import { normalizeText } from "@sincerely/core";
import { SOFT_HYPHEN } from "../../resume/unwrap";
import { restoreLigatures } from "./ligatures";

/** Text with its place on the page, in points from the top left. `order` is when the page draws it. */
export type Fragment = {
  text: string;
  left: number;
  right: number;
  y: number;
  size: number;
  font: string;
  order: number;
};

// All in ems. Word spaces are about a quarter, and justified ones stay under one.
const SAME_BASELINE = 0.45;
const WORD_SPACE = 0.14;
const CELL_SPACE = 1.1;
const WIDEST_BULLET_SPACE = 3;
const LONE_MARKER = /^(?:[•●○◦▪■‣∙·➢►✓❖*o–\uF0A7\uF0B7\uF0D8\uF0FC\uF076-]|\d{1,2}\.)$/;

/** Groups fragments that share a baseline, top to bottom and left to right. */
export function toRows(fragments: readonly Fragment[]): Fragment[][] {
  const rows: Fragment[][] = [];
  for (const fragment of fragments.toSorted((a, b) => a.y - b.y)) {
    const row = rows.at(-1);
    const first = row?.[0];
    if (row && first && fragment.y - first.y <= SAME_BASELINE * Math.min(first.size, fragment.size)) row.push(fragment);
    else rows.push([fragment]);
  }
  return rows.map((row) => row.sort((a, b) => a.left - b.left));
}

/** Joins the scraps of text that a page draws into runs that read as one: a line of a column, or a cell. */
export function joinScraps(scraps: readonly Fragment[]): Fragment[] {
  const dividesWords = marksDividedWords(scraps);
  const runs: Fragment[] = [];
  // Drawing order keeps a line whole beside another column's lines; the second pass mends what was drawn apart.
  for (const scrap of scraps) append(runs, scrap, dividesWords);
  const joined = toRows(runs).flatMap((row) => {
    const cells: Fragment[] = [];
    for (const run of row) append(cells, run, false);
    return cells;
  });
  return joined.map((run) => ({ ...run, text: clean(run.text) })).filter(({ text }) => /\S/.test(text));
}

const clean = (text: string) =>
  normalizeText(restoreLigatures(text)).trim() + (text.endsWith(SOFT_HYPHEN) ? SOFT_HYPHEN : "");

function append(runs: Fragment[], next: Fragment, dividesWords: boolean): void {
  const run = runs.at(-1);
  const size = Math.max(run?.size ?? 0, next.size);
  if (!run || Math.abs(run.y - next.y) > SAME_BASELINE * size) {
    runs.push({ ...next });
    return;
  }
  // Some programs make bold by drawing the text twice.
  if (run.text === next.text && Math.abs(run.left - next.left) < 1) return;
  const space = (next.left - run.right) / size;
  const afterMarker = LONE_MARKER.test(run.text) && space > WORD_SPACE;
  if (space < -0.5 || space > (afterMarker ? WIDEST_BULLET_SPACE : CELL_SPACE)) {
    runs.push({ ...next });
    return;
  }
  if (afterMarker || !/[\p{L}\d]/u.test(run.text.slice(0, 4)))
    Object.assign(run, { size: next.size, font: next.font, y: next.y });
  run.text +=
    (space > WORD_SPACE ? " " : "") +
    (dividesWords && next.text === "-" && space <= WORD_SPACE ? SOFT_HYPHEN : next.text);
  run.right = Math.max(run.right, next.right);
}

/** Where a hyphen is drawn on its own only at the ends of lines, the typesetter added it. */
function marksDividedWords(scraps: readonly Fragment[]): boolean {
  return scraps.every((scrap, index) => scrap.text !== "-" || Math.abs((scraps[index + 1]?.y ?? 0) - scrap.y) > 1);
}
