import { type Line, makeLine, type Run } from "./line";

const RULE = /^[-=_*~─━═—#+|: ]{3,}$/;
const MARKDOWN_HEADING = /^(#{1,6}) +/;
const STRONG = /(\*{2,3}|__)(.{1,300}?)\1/g;
const EMPHASIS = /(?<![\p{L}\p{N}\\])([*_])(?=\S)([^*_]{1,300})\1(?![\p{L}\p{N}])/gu;
// Editors and mail programs wrap text somewhere between these widths.
const WRAP_WIDTHS = { least: 40, most: 125 };

/** The lines of plain text or Markdown. */
export function readTextLines(text: string): Line[] {
  const rows = text.split("\n").map((row) => row.trimEnd());
  const width = findWrapWidth(rows);
  const lines: Line[] = [];
  let gap = false;
  for (const [index, row] of rows.entries()) {
    const body = row.trimStart();
    if (RULE.test(body)) {
      const above = lines.at(-1);
      const underlines: boolean =
        above !== undefined && !gap && !above.bullet && !body.includes("|") && !above.text.endsWith(".");
      if (above && underlines) above.level = 2;
      gap = !underlines;
      continue;
    }
    const line = makeLine(toRuns(body), {
      gap,
      indent: row.slice(0, row.length - body.length).replaceAll("\t", "    ").length,
      level: MARKDOWN_HEADING.exec(body)?.[1]?.length ?? 0,
      full: row.length + 1 + (rows[index + 1]?.trim().split(" ", 1)[0]?.length ?? 0) > width,
    });
    gap = !line.text;
    if (line.text) lines.push(line);
  }
  return lines;
}

/** Markdown's emphasis as faces. Two noncharacters stand for its marks meanwhile. */
function toRuns(row: string): Run[] {
  const marked = row.replace(STRONG, "\uFDD0$2\uFDD0").replace(EMPHASIS, "\uFDD1$2\uFDD1");
  const open = new Set<string>();
  return stripMarkup(marked)
    .split(/([\uFDD0\uFDD1])/)
    .flatMap((text, at) => {
      if (at % 2 === 0) return { text, face: [...open].sort().join(" ") };
      const face = text === "\uFDD0" ? "bold" : "italic";
      if (!open.delete(face)) open.add(face);
      return [];
    });
}

/** The width at which the text was wrapped by hand, or infinity if it was not. */
function findWrapWidth(rows: readonly string[]): number {
  const broken = rows
    .filter((row, index) => row.length >= WRAP_WIDTHS.least && /^ *\p{Ll}+[ ,.]/u.test(`${rows[index + 1] ?? ""} `))
    .map((row) => row.length);
  const width = broken.reduce((widest, length) => Math.max(widest, length), 0);
  // One such line may only come before a line that was typed in lower case.
  return broken.length > 1 && width <= WRAP_WIDTHS.most ? width : Number.POSITIVE_INFINITY;
}

/** One line without its Markdown and HTML. */
export function stripMarkup(row: string): string {
  const cells = row.startsWith("|") ? row.replaceAll("|", "\t") : row;
  return cells
    .replace(MARKDOWN_HEADING, "")
    .replace(/^[=~#-]{2,20} ?([^=~#-]{1,60}?) ?[=~#-]{2,20}$/, "$1")
    .replace(/^([—–•◆■❖★]) ?([\p{L} &]{3,40}?) ?\1$/u, "$2")
    .replace(/^([\p{L} ]{2,24}\p{L})[ \t]{1,40}:[ \t]+/u, "$1: ")
    .replace(/!\[[^[\]]{0,200}\]\([^()]{0,500}\)/g, "")
    .replace(/\[([^[\]]{1,200})\]\(([^()\s]{1,500})\)/g, (_, label: string, url: string) => showLink(label, url))
    .replace(/<\/?(?:br|b|i|u|em|strong|p|div|span|center|h\d)\b[^<>]{0,200}>/gi, " ")
    .replace(/<((?:https?:|[^\s<>@]{1,64}@)[^\s<>]{1,200})>/g, "$1")
    .replace(STRONG, "$2")
    .replaceAll("`", "")
    .replace(EMPHASIS, "$2")
    .replace(/\\([-\\*_#.|&()[\]+$]|$)/g, "$1")
    .replaceAll("&amp;", "&")
    .replaceAll("&nbsp;", " ")
    .replace(/\.{4,}/g, "\t")
    .replace(/ {3,}/g, (spaces, at: number, text: string) =>
      /\p{Ll}{3}[.!?]$/u.test(text.slice(Math.max(0, at - 4), at)) ? spaces : "\t",
    );
}

/** A link's address where the label only names it ("LinkedIn", "Email"), and otherwise its label. */
export function showLink(label: string, url: string): string {
  return /^(?:my |personal )?(?:e-?mail|linkedin|github|gitlab|website|portfolio|blog)(?: profile| me)?$/i.test(label)
    ? url.replace(/^mailto:([^?]*).*/, "$1")
    : label;
}
