import type { Patch } from "@sincerely/core";
import { wordsOf } from "@sincerely/english";
import { REFERS_BACK, splitSentences } from "@sincerely/prose";
import { neighboursOf } from "./surroundings";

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
