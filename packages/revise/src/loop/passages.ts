import { overlaps, type Patch, type Problem, type Range } from "@sincerely/core";
import { wordsOf } from "@sincerely/english";
import { REFERS_BACK, splitSentences } from "@sincerely/prose";

/** Whole sentences, and every problem in them. */
export type Group = Range & { problems: Problem[] };

/** A problem that spans two sentences joins their groups, and so on along the chain. In the order of the text. */
export function groupProblems(text: string, problems: readonly Problem[]): Group[] {
  const sentences = splitSentences(text);
  const spans = problems.map((problem): Group => {
    const touched = sentences.filter((sentence) =>
      overlaps(sentence, { start: problem.start, end: Math.max(problem.end, problem.start + 1) }),
    );
    return {
      start: Math.min(problem.start, touched[0]?.start ?? problem.start),
      end: Math.max(problem.end, touched.at(-1)?.end ?? problem.end),
      problems: [problem],
    };
  });

  const groups: Group[] = [];
  for (const span of spans.sort((a, b) => a.start - b.start)) {
    const last = groups.at(-1);
    if (last && span.start < last.end) {
      last.end = Math.max(last.end, span.end);
      last.problems.push(...span.problems);
    } else groups.push(span);
  }
  return groups;
}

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

// Two sentences that share this much of their words say the same thing.
const SAME_SENTENCE = 0.8;
const MIN_REPEATED_WORDS = 4;

/** Whether the patch takes away what the next sentence refers to, or opens a paragraph with such a reference itself. */
export function orphansReference(text: string, patch: Patch): boolean {
  const { after } = neighboursOf(text, patch);
  if (!patch.replacement) return REFERS_BACK.test(after) && !sharesItsReferent(patch.quote, after);
  const last = splitSentences(patch.quote).at(-1);
  const dropsLast = last !== undefined && patch.quote.slice(0, last.start).trimEnd() === patch.replacement;
  if (dropsLast && REFERS_BACK.test(after) && !sharesItsReferent(last.text, after)) return true;
  const opensParagraph = patch.start === 0 || text[patch.start - 1] === "\n";
  return opensParagraph && REFERS_BACK.test(patch.replacement) && !REFERS_BACK.test(patch.quote);
}

// After "There, I did X. There, I also did Y", the second still has its place when the first goes.
const PLACE = /^(?:there\b|while there\b|in (?:the same|that) (?:role|job))/i;
const sharesItsReferent = (deleted: string, next: string): boolean =>
  PLACE.test(next) && /^(?:there\b|in the same\b|i also\b)/i.test(deleted.trim());

function saySame(a: Set<string>, b: Set<string>): boolean {
  const shared = [...a].filter((word) => b.has(word)).length;
  return shared >= MIN_REPEATED_WORDS && shared / Math.max(a.size, b.size) >= SAME_SENTENCE;
}

/** Whether the replacement says something twice, or says what the rest of the text already does. */
export function repeatsText(text: string, { start, end, quote, replacement }: Patch): boolean {
  const sentencesOf = (part: string) => splitSentences(part).map((sentence) => new Set(wordsOf(sentence.text)));
  const rest = sentencesOf(`${text.slice(0, start)}\n${text.slice(end)}`);
  const repeatsIn = (part: string) =>
    sentencesOf(part).filter((words, index, own) =>
      [...rest, ...own.slice(0, index)].some((other) => saySame(words, other)),
    ).length;
  return repeatsIn(replacement) > repeatsIn(quote);
}

const ENDS_SENTENCE = /[.!?…:]["”’')]*$/;

export const breaksOff = ({ quote, replacement }: Patch): boolean =>
  replacement !== "" && ENDS_SENTENCE.test(quote.trimEnd()) && !ENDS_SENTENCE.test(replacement);
