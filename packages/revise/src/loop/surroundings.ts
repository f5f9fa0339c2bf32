import type { Range } from "@sincerely/core";
import { splitSentences } from "@sincerely/prose";

const LIST_MARKER = /^\s*(?:[-*•]|\d+[.)])?\s*$/;

/** The lines that a range lies on. In a letter, a line is a paragraph or a list item. */
export function linesAround(text: string, { start, end }: Range): Range {
  const lineEnd = text.indexOf("\n", end);
  return { start: start === 0 ? 0 : text.lastIndexOf("\n", start - 1) + 1, end: lineEnd < 0 ? text.length : lineEnd };
}

/** The sentences on either side of a range. */
export function neighboursOf(text: string, { start, end }: Range): { before: string; after: string } {
  const sentences = splitSentences(text);
  return {
    before: sentences.findLast((sentence) => sentence.end <= start)?.text ?? "",
    after: sentences.find((sentence) => sentence.start >= end)?.text ?? "",
  };
}

/** What must go with deleted sentences, so that no stray space, bullet or blank line is left. */
export function rangeToDelete(text: string, range: Range): Range {
  const line = linesAround(text, range);
  const [head, tail] = [text.slice(line.start, range.start), text.slice(range.end, line.end)];
  if (tail.trim()) return { start: range.start, end: line.end - tail.trimStart().length };
  if (!LIST_MARKER.test(head)) return { start: line.start + head.trimEnd().length, end: line.end };

  // The whole line goes, and with it the narrower of the gaps around it.
  const gapBefore = line.start - text.slice(0, line.start).trimEnd().length;
  const gapAfter = /^\n*/.exec(text.slice(line.end))?.[0].length ?? 0;
  const takesGapAfter = line.start === 0 || (line.end + gapAfter < text.length && gapAfter <= gapBefore);
  return takesGapAfter
    ? { start: line.start, end: line.end + gapAfter }
    : { start: line.start - gapBefore, end: line.end };
}
