import { leadInto } from "../lines/join";
import { straighten } from "./patterns";

export type Line = {
  /** Without its bullet or Markdown, and unwrapped. */
  text: string;
  bullet: boolean;
  /** Set as a heading or in bold. */
  emphasised: boolean;
  /** Whether an empty line comes before it. */
  gap: boolean;
};

const BULLET =
  /^(?:[•·▪●○◦■□‣⁃➢➤►▶✓✔✅☑→\uF0A7\uF0B7]\uFE0F? ?|[-–—*+o](?: |$)|-(?=\p{L})|\(?(?:\d{1,2}|[a-h])[.)] ){1,2}/u;
const DANGLING = /(?:,|(?<![;,]) (?:and|or)| (?:a|an|the|of|in|to|with|for|as|at|by|our|your|und|et|de|y))$/;
// Text is wrapped between these widths, by mail programs and in PDFs.
const WRAP_WIDTHS = { least: 36, most: 135 };
// A line this close to the widest was broken for lack of room.
const WRAP_SLACK = 3;

/** The post's lines as their writer meant them. */
export function readLines(text: string): Line[] {
  const rows = text.split("\n").flatMap(unglue);
  const lines = rows.flatMap((row, index) => toLine(row, !rows[index - 1]?.trim()) ?? []);
  const width = wrapWidth(lines);
  const joined: Line[] = [];
  for (const [index, line] of lines.entries()) {
    const [before, last] = [lines[index - 1], joined.at(-1)];
    if (before && last && !before.text) last.text = line.text;
    else if (before && last && continues(before, line, width)) last.text = leadInto(last.text, line.text) + line.text;
    else joined.push({ ...line });
  }
  return joined.filter((line) => line.text);
}

const GLUED = /(?<=\b\p{Ll}{3,30}[.):]?|\b\p{Lu}\p{Ll}{7,30}:?|\p{L}{2}[.):])(?=\p{Lu}\p{Ll}{2}|\d\+? years)/u;
const FEWEST_GLUED = 5;

/** Some sites leave nothing at all between two items when a page is copied. */
function unglue(row: string): string[] {
  const parts = row.split(GLUED);
  return parts.length > FEWEST_GLUED ? parts : [row];
}

export function toLine(row: string, gap: boolean): Line | null {
  const spaced = straighten(row)
    .trim()
    .replace(/^(?:> ?)+/, "")
    .replace(/^\| ?([^|]+?) ?\| ?([^|]+?) ?\|$/, "$1: $2")
    .replace(/\s+/g, (space) => (space.length > 2 || space === "\t" ? "\t" : " "));
  const marker = BULLET.exec(spaced.replace("\t", " "))?.[0] ?? "";
  const text = spaced
    .slice(marker.length)
    .replace(/!?\[([^[\]]{0,200})\]\([^()]{0,500}\)/g, "$1")
    .replace(/^#{1,6} |\*\*|__|<\/?(?:p|b|br|li|ul|div|strong|em|h\d) ?\/?>/g, "")
    .replace(/^[*_]([^*_]+)[*_]$/, "$1")
    .replace(/&amp;/g, "&")
    .replace(/&nbsp;/g, " ")
    .replace(/^(?:\p{Extended_Pictographic}|\uFE0F| )+/u, "")
    .trim();
  if (!/[\p{L}\p{N}]/u.test(text) && (text || !marker)) return null;
  return { text, bullet: marker !== "", emphasised: /^(?:#{1,6} |\*\*[^*]+\*\*:?$)/.test(spaced), gap };
}

const opensLower = (line: Line | undefined) =>
  line?.bullet === false && /^\p{Ll}+(?![\p{L}:@]|\.\p{L})/u.test(line.text);

/** The width that the text was wrapped at, if it was. */
function wrapWidth(lines: Line[]): number {
  const broken = lines.filter(({ text }, index) => text.length >= WRAP_WIDTHS.least && opensLower(lines[index + 1]));
  const width = broken.reduce((widest, { text }) => Math.max(widest, text.length), 0);
  const longer = lines.filter(({ text }) => text.length > WRAP_WIDTHS.most);
  return broken.length >= 2 && longer.length === 0 ? width : Number.POSITIVE_INFINITY;
}

function continues(before: Line, line: Line, width: number): boolean {
  if (line.bullet || line.emphasised || before.emphasised || before.text.length < WRAP_WIDTHS.least) return false;
  if (DANGLING.test(before.text.slice(-8))) return !line.gap || opensLower(line);
  if (line.gap || /[.:!?]$/.test(before.text)) return false;
  if (opensLower(line)) return / \p{Ll}{4}/u.test(before.text);
  return before.text.length + (line.text.split(" ", 1)[0]?.length ?? 0) + WRAP_SLACK >= width;
}
