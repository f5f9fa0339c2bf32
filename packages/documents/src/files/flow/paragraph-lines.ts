import { normalizeText } from "@sincerely/core";
import { type Line, makeLine, type Run } from "../../lines/line";
import { showLink } from "../../lines/text-lines";
import type { Paragraph, Span } from "./flow";
import { showSymbols } from "./symbol-fonts";

// Word's size, in points, where a file sets none.
const DEFAULT_SIZE = 10;
const ADDRESS = /^(?:https?:|mailto:|www\.)/i;

export const isShown = ({ hidden, struck }: Span): boolean => !hidden && !struck;

/** The lines that a reader sees of a paragraph. `size` is still in points. */
export function paragraphLines({ spans, listed, level = 0 }: Paragraph): Line[] {
  const shown = spans.filter(isShown).map((span) => ({ ...span, text: showSymbols(span.text, span.font) }));
  const rows: (Span & Run)[][] = [[]];
  for (const run of toRuns(showLinks(shown))) {
    for (const [index, text] of normalizeText(run.text).split("\n").entries()) {
      if (index > 0) rows.push([]);
      if (text) rows.at(-1)?.push({ ...run, text: text.replace(/ {3,}/g, "\t") });
    }
  }
  const isBlank = (runs: Span[]) => !runs.some(({ text }) => text.trim());
  const first = rows.findIndex((runs) => !isBlank(runs));
  return rows.flatMap((runs, index) => {
    if (isBlank(runs)) return [];
    const above = rows[index - 1];
    return makeLine(runs, {
      bullet: index === first && listed,
      indent: listed && index > first ? 2 : 0,
      gap: above !== undefined && isBlank(above),
      size: runs.find(({ text }) => /[\p{L}\p{N}]/u.test(text))?.size ?? DEFAULT_SIZE,
      level,
    });
  });
}

/** Neighbours of one kind as one span. Editors split text anywhere, even inside a character. */
function join<Kind extends Span>(spans: readonly Kind[], isSame: (one: Kind, next: Kind) => boolean): Kind[] {
  const joined: Kind[] = [];
  for (const span of spans) {
    const last = joined.at(-1);
    if (last && isSame(last, span)) last.text += span.text;
    else joined.push({ ...span });
  }
  return joined;
}

const toRuns = (spans: readonly Span[]) =>
  join(
    spans.map((span) => ({ ...span, face: [span.bold && "bold", span.italic && "italic"].filter(Boolean).join(" ") })),
    (one, next) => one.face === next.face && one.size === next.size,
  );

/** A label that only names its link gives way to the address, unless it is a word of a sentence. */
function showLinks(spans: readonly Span[]): Span[] {
  return join(spans, (one, next) => one.link !== undefined && one.link === next.link).map((span, at, all) => {
    const label = span.text.trim();
    if (!span.link || !label || !ADDRESS.test(span.link)) return span;
    const [before = "", after = ""] = [all[at - 1], all[at + 1]].map((other) => (other?.link ? "" : other?.text));
    const isInSentence = / \p{Ll}+ $/u.test(before.slice(-30)) || /^ \p{Ll}+ /u.test(after);
    const address = showLink(label, span.link);
    return isInSentence || address === label ? span : { ...span, text: span.text.replace(label, () => ` ${address} `) };
  });
}
