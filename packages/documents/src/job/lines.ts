import { labelOf, readField } from "./fields";
import { topicOf } from "./headings";
import { isCapitalised } from "./names";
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
const MIN_WRAP_WIDTH = 36;
const MAX_WRAP_WIDTH = 135;
// A line this close to the widest was broken for lack of room.
const WRAP_SLACK = 3;

/** The post's lines as their writer meant them. */
export function readLines(text: string): Line[] {
  const rows = text.split("\n").flatMap(restoreBreaks);
  const lines = rows.flatMap((row, index) => toLine(row, !rows[index - 1]?.trim()) ?? []);
  const width = wrapWidth(lines);
  const joined: Line[] = [];
  for (const [index, line] of lines.entries()) {
    const [before, last] = [lines[index - 1], joined.at(-1)];
    if (before && last && !before.text) Object.assign(last, { text: line.text });
    else if (before && last && continues(before, line, width)) last.text += ` ${line.text}`;
    else if (before && last && isValueOf(last, line)) last.text = `${last.text.replace(/:$/, "")}: ${line.text}`;
    else joined.push({ ...line });
  }
  return joined.filter((line) => line.text);
}

// A row this long with labels inside it lost its line breaks in the copying.
const MIN_FLATTENED_LENGTH = 200;
const INNER_LABEL = /(?<=\S) (?=(\p{Lu}\p{Ll}+(?: \p{Ll}[\p{Ll}']*){0,3}): )/gu;

function restoreBreaks(row: string): string[] {
  if (row.length < MIN_FLATTENED_LENGTH) return [row];
  const broken = row.replace(INNER_LABEL, (space, name: string) =>
    topicOf(name) || labelOf(name) === "other" ? "\n" : space,
  );
  const rows = broken.split("\n");
  if (rows.length < 3) return [row];
  return rows.flatMap((part) => part.split(/ (?=• )/));
}

function toLine(row: string, gap: boolean): Line | null {
  const spaced = straighten(row)
    .replace(/^([\p{L} ]{2,30})\t+(?=\S)/u, (whole, name: string) => (labelOf(name) ? `${name}: ` : whole))
    // A wide space is all that copying leaves between an employer and its town.
    .replace(/(?<=[\p{L}.]{4})(?: {2,9}|\t)(?=\p{Lu}[\p{L} .]{2,25}, [A-Z]{2}(?: \d{5})? *$)/u, " · ")
    .replace(/\s+/g, " ")
    .trim()
    .replace(/^(?:> ?)+/, "")
    .replace(/^\| ?([^|]+?) ?\| ?([^|]+?) ?\|$/, "$1: $2");
  const marker = BULLET.exec(spaced)?.[0] ?? "";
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

/** The width that the text was wrapped at, if it was. */
function wrapWidth(lines: Line[]): number {
  const broken = lines.filter(
    ({ text }, index) =>
      text.length >= MIN_WRAP_WIDTH && /^\p{Ll}/u.test(lines[index + 1]?.text ?? "") && !lines[index + 1]?.bullet,
  );
  const width = broken.reduce((widest, { text }) => Math.max(widest, text.length), 0);
  return broken.length >= 2 && width <= MAX_WRAP_WIDTH ? width : Number.POSITIVE_INFINITY;
}

// A title is short, so it can stand above a line that opens with a lower-case brand.
const MAX_TITLE_WORDS = 6;
const isTitleLike = ({ text, bullet }: Line) =>
  !bullet && text.split(" ").length <= MAX_TITLE_WORDS && isCapitalised(text) && !/ \p{Ll}+$/u.test(text);

function continues(before: Line, line: Line, width: number): boolean {
  if (line.bullet || line.emphasised || before.emphasised || before.text.length < MIN_WRAP_WIDTH) return false;
  const dangles = DANGLING.test(before.text.slice(-8));
  const isOpen = !/[.:!?]$/.test(before.text);
  if (/^\p{Ll}+(?![\p{L}:@])/u.test(line.text) && isOpen) return dangles || !(line.gap || isTitleLike(before));
  if (line.gap || readField(line.text) || topicOf(before.text)) return false;
  if (dangles) return true;
  const nextWord = line.text.split(" ", 1)[0] ?? "";
  return isOpen && !topicOf(line.text) && before.text.length + nextWord.length + WRAP_SLACK >= width;
}

// Longer than this, the line is a paragraph under a heading and not a field's value.
const MAX_VALUE_LENGTH = 70;

/** Tracking systems put a label on one line and its value on the next. */
function isValueOf(label: Line, line: Line): boolean {
  const name = label.text.replace(/:$/, "");
  if (label.bullet || line.bullet || line.text.length > MAX_VALUE_LENGTH || !labelOf(name)) return false;
  return !labelOf(line.text) && !topicOf(line.text) && !readField(line.text) && (!line.gap || name !== label.text);
}
