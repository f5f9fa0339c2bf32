import type { Range } from "@sincerely/core";
import {
  BEFORE_A_NUMBER,
  LEADING_ABBREVIATIONS,
  NAME_ABBREVIATIONS,
  SENTENCE_OPENERS,
  TRAILING_ABBREVIATIONS,
} from "./abbreviations";

export type Sentence = Range & { text: string };

// Runs between spaces. Scripts that put no space after a sentence are cut at their own full stops.
const TOKEN = /[^\s。！？]+(?:[。！？]+[」』）”]*)?|[。！？]+|\n/g;
const MARKS = ".!?…。！？؟।";
const CLOSERS = "\"'”’»)]}*_」』）";
const OPENING_PUNCTUATION = /^[^\p{L}\p{N}]+/u;
const LIST_NUMBER = /^(?:\d{1,2}(?:\.\d{1,2}){0,3}|[a-z]|[ivx]{2,4})$/i;
// "J", "U.S", "Ph.D" and "B.Eng", but not "Vue.js" or "x.io".
const INITIALS = /^(?:\p{Lu}|(?:\p{L}{1,2}\.){1,4}(?:\p{L}|\p{Lu}\p{Ll}{1,3}))$/u;
const BULLET = /^[-–—•*]+$/;
const CLOCK = /(?:^|\d)[ap]\.m$/;
const WEEKDAY_OR_ZONE = /^(?:(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day|[A-Z]{2,4}\b|Eastern|Central|Mountain|Pacific)/;
const EMOTICON = /^(?:[:;=]-?[()DPp]+|(?:[\p{Extended_Pictographic}\p{Emoji_Modifier}]|\uFE0F|\u200D)+)$/u;

function startOfTrailing(characters: string, token: string, end: number): number {
  let start = end;
  while (start > 0 && characters.includes(token.charAt(start - 1))) start--;
  return start;
}

/** `(really?)` has the word `really` and the mark `?`, and is closed. */
function readEnding(token: string): { word: string; mark: string; closed: boolean } {
  const markEnd = startOfTrailing(CLOSERS, token, token.length);
  const markStart = startOfTrailing(MARKS, token, markEnd);
  return { word: token.slice(0, markStart), mark: token.slice(markStart, markEnd), closed: markEnd < token.length };
}

// "A." is a further initial, not the article.
const opensSentence = (next: string): boolean =>
  /^\p{Lu}(?!\.)/u.test(next) && SENTENCE_OPENERS.has(/^[\p{L}&-]+/u.exec(next)?.[0].toLowerCase() ?? "");

function fullStopEnds(word: string, next: string, isFirst: boolean): boolean {
  const lower = word.toLowerCase();
  if (LEADING_ABBREVIATIONS.has(lower) || (isFirst && LIST_NUMBER.test(word))) return false;
  if (BEFORE_A_NUMBER.has(lower) && /^\d/.test(next)) return false;
  if (CLOCK.test(lower)) return /^\p{Lu}/u.test(next) && !WEEKDAY_OR_ZONE.test(next);
  // "MS" and "40 ms" are a degree and a time; only "Ms" is a title.
  if (TRAILING_ABBREVIATIONS.has(lower) || word === "ms" || word === "MS") return /^\p{Lu}/u.test(next);
  if (NAME_ABBREVIATIONS.has(lower) || INITIALS.test(word)) return opensSentence(next);
  return true;
}

function endsSentence(token: string, nextToken: string, isFirst: boolean): boolean {
  const { word, mark, closed } = readEnding(token);
  if (!mark) return false;
  const next = nextToken.replace(OPENING_PUNCTUATION, "");
  if (!next && !BULLET.test(nextToken)) return false;
  // After a quotation, a bracket or an ellipsis, lower case carries the sentence on.
  const isEllipsis = mark.endsWith("..") || mark.endsWith("…");
  if ((closed || isEllipsis) && !/^[\p{Lu}\p{Lo}]/u.test(next)) return false;
  return mark !== "." || fullStopEnds(word.replace(OPENING_PUNCTUATION, ""), next, isFirst);
}

/** The sentences of a text, trimmed. A line break always ends one, and a list marker stays with its item. */
export function splitSentences(text: string): Sentence[] {
  const sentences: Sentence[] = [];
  let start: number | null = null;
  let end = 0;
  let last = { token: "", isFirst: true };
  const close = () => {
    if (start !== null) sentences.push({ start, end, text: text.slice(start, end) });
    start = null;
  };

  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    if (token === "\n") {
      close();
      continue;
    }
    // A smiley belongs to the words before it, on whichever side of the full stop it stands.
    if (start === null || !EMOTICON.test(token)) {
      if (endsSentence(last.token, token, last.isFirst)) close();
      last = { token, isFirst: start === null };
    }
    start ??= index;
    end = index + token.length;
  }
  close();
  return sentences;
}
