import { normalizeText } from "@sincerely/core";
import { SOFT_HYPHEN } from "../../lines/join";
import type { Run } from "../../lines/line";
import { restoreLigatures } from "./ligatures";

/** Text with its place on the page, in points from the top left. `order` is when the page draws it. */
export type Fragment = {
  text: string;
  left: number;
  right: number;
  y: number;
  size: number;
  font: string;
  /** Its text in parts, each with its font as the face. */
  runs: Run[];
  order: number;
};

// All in ems. Word spaces are about a quarter, and justified ones stay under one.
const SAME_BASELINE = 0.45;
const WORD_SPACE = 0.14;
const SMALL_CAPITAL_SPACE = 0.3;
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
  return joined
    .map((run) => ({ ...run, text: clean(run.text), runs: refit(run.runs, clean(run.text)) }))
    .filter(({ text }) => /\S/.test(text));
}

// TeX's old font encoding draws an accent apart, before its letter.
const LOOSE_ACCENT = /([´¨ˆ˜ˇ˚]|(?<=\p{L})`) ?([aeiouıncszy])/giu;
const COMBINING: Record<string, string> = {
  "´": "\u0301",
  "`": "\u0300",
  "¨": "\u0308",
  ˆ: "\u0302",
  "˜": "\u0303",
  ˇ: "\u030C",
  "˚": "\u030A",
};
const joinAccent = (_: string, accent: string, letter: string) => letter.replace("ı", "i") + (COMBINING[accent] ?? "");

const clean = (text: string) =>
  normalizeText(restoreLigatures(text).replace(LOOSE_ACCENT, joinAccent)).trim() +
  (text.endsWith(SOFT_HYPHEN) ? SOFT_HYPHEN : "");

/** Cleaning seldom changes a text. Where it does, the text keeps only its first face. */
const refit = (runs: Run[], text: string): Run[] =>
  runs
    .map((run) => run.text)
    .join("")
    .trim() === text
    ? runs
    : [{ text, face: runs[0]?.face ?? "" }];

function append(runs: Fragment[], next: Fragment, dividesWords: boolean): void {
  const run = runs.at(-1);
  const size = Math.max(run?.size ?? 0, next.size);
  if (!run || Math.abs(run.y - next.y) > SAME_BASELINE * size) {
    runs.push({ ...next, runs: [...next.runs] });
    return;
  }
  // Some programs make bold by drawing the text twice.
  if (run.text === next.text && Math.abs(run.left - next.left) < 1) return;
  const space = (next.left - run.right) / size;
  const afterMarker =
    (LONE_MARKER.test(run.text) || (run.text.length === 1 && run.font !== next.font)) && space > WORD_SPACE;
  if (space < -0.5 || space > (afterMarker ? WIDEST_BULLET_SPACE : CELL_SPACE)) {
    runs.push({ ...next, runs: [...next.runs] });
    return;
  }
  // An icon font's bullet reads as a stray letter.
  if (/^[a-z§Ø¨{}#©°]$/.test(run.text) && run.font !== next.font && space > WORD_SPACE && /^\p{Lu}/u.test(next.text))
    Object.assign(run, { text: "•", runs: [{ text: "•", face: "" }] });
  if (afterMarker || !/[\p{L}\d]/u.test(run.text.slice(0, 4)))
    Object.assign(run, { size: next.size, font: next.font, y: next.y });
  // Small capitals are often drawn as capitals in a smaller size, with a little space after the large one.
  const isSmallCapital =
    /(?:^|[ -])\p{Lu}$/u.test(run.text) && /^\p{Lu}{2}/u.test(next.text) && next.size < run.size * 0.9;
  // Some designs part a given name from a family name by weight alone.
  const changesWord =
    run.runs.at(-1)?.face !== next.font && /\p{Ll}$/u.test(run.text) && /^\p{Lu}\p{Ll}/u.test(next.text);
  const joint = changesWord || space > (isSmallCapital ? SMALL_CAPITAL_SPACE : WORD_SPACE) ? " " : "";
  const isDivider = dividesWords && next.text === "-" && !joint;
  run.text += joint + (isDivider ? SOFT_HYPHEN : next.text);
  run.runs.push(
    ...next.runs.map(({ text, face }, at) => ({
      face,
      text: isDivider ? SOFT_HYPHEN : (at === 0 ? joint : "") + text,
    })),
  );
  run.right = Math.max(run.right, next.right);
}

/** Where a hyphen is drawn on its own only at the ends of lines, the typesetter added it. */
function marksDividedWords(scraps: readonly Fragment[]): boolean {
  return scraps.every((scrap, index) => scrap.text !== "-" || Math.abs((scraps[index + 1]?.y ?? 0) - scrap.y) > 1);
}
