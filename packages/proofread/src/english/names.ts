import type { Problem, Range } from "@sincerely/core";
import { wordsIn } from "@sincerely/english";
import { splitSentences } from "@sincerely/prose";
import { languageProblem } from "../problems/language-problem";
import { isCommonWord } from "../spelling/rank";
import { slipCost } from "../spelling/slip-cost";

const LINK = /(?:https?:\/\/|www\.)\S+|[^\s@]{1,64}@\S+\.\w+|\b[\w-]{1,63}\.(?:com|org|net|io|dev|edu|gov|co)\b\S*/gi;
const ONE_SLIP = 1.05;
const MIN_NAME_LETTERS = 6;

export const linksIn = (text: string): Range[] =>
  Array.from(text.matchAll(LINK), ({ index, 0: link }) => ({ start: index, end: index + link.length }));

/** Words whose capital is not just that of a sentence's start, or that open a run of capitals, or stand alone. */
export function namesIn(text: string): (Range & { word: string })[] {
  const starts = new Set(splitSentences(text).map(({ start, text: sentence }) => start + sentence.search(/\p{L}/u)));
  const isName = ({ start, end, word }: Range & { word: string }) =>
    !starts.has(start) ||
    (!isCommonWord(word.toLowerCase()) && /^(?: \p{Lu}\p{Ll}|\s*$)/u.test(text.slice(end, end + 3)));
  return wordsIn(text)
    .filter(({ word }) => /^\p{Lu}/u.test(word) && !/^I(?:['’]|$)/.test(word))
    .filter(isName);
}

/** A name that is one slip from a name in the resume or the post. */
export function misspeltNames(text: string, knownWords: ReadonlySet<string>): Problem[] {
  const knownNames = [...knownWords].filter(
    (word) => /^\p{Lu}\p{Ll}+$/u.test(word) && !isCommonWord(word.toLowerCase()),
  );
  return namesIn(text).flatMap((name) => {
    const word = name.word.replace(/['’]s$/, "");
    if (word.length < MIN_NAME_LETTERS || knownWords.has(word) || isCommonWord(word.toLowerCase())) return [];
    const meant = knownNames.find(
      (known) => `${known}s` !== word && `${word}s` !== known && slipCost(word, known) <= ONE_SLIP,
    );
    const range = { start: name.start, end: name.start + word.length };
    return meant
      ? [languageProblem(text, range, "name", `Your resume or the post spells this “${meant}”.`, [meant])]
      : [];
  });
}
