import type { Patch, Range } from "@sincerely/core";
import { foldCase, indefiniteArticle, upperFirst } from "@sincerely/english";
import { tagWords, type Word } from "../grammar/tagger";
import { PLAINER_WORDS } from "../phrases/plainer-words";

const ARTICLE_BEFORE = /\b([Aa])n? $/;

/** Puts words in the place of others, with the article, capital or space that they change. No words deletes. */
export function wordPatch(text: string, { start, end }: Range, words: string): Patch {
  const patch = (from: number, to: number, replacement: string) => ({
    start: from,
    end: to,
    quote: text.slice(from, to),
    replacement,
  });
  const head = text.slice(Math.max(0, start - 4), start);
  const opensSentence = /(?:^|\n|[.!?] )$/.test(head);
  const [gap = "", next = ""] = words ? [] : (/^,? *(?=(\S*))/.exec(text.slice(end)) ?? []);
  if (!words && opensSentence) return patch(start, end + gap.length + next.length, upperFirst(next));
  const article = ARTICLE_BEFORE.exec(head);
  if (article && /^[\p{L}\d$£€]/u.test(words || next)) {
    const mended = `${article[1]}${indefiniteArticle(words || next).slice(1)} ${words}`;
    return patch(start - article[0].length, end + gap.length, mended);
  }
  if (!words)
    return /^[.!?]?$/.test(next)
      ? patch(text.slice(0, start).trimEnd().length, end, "")
      : patch(start, end + gap.length, "");
  return patch(start, end, opensSentence && /^\p{Lu}/u.test(text.slice(start)) ? upperFirst(words) : words);
}

/** The sentence's patch that does without a word: a plainer one, or none where it only describes. Null if neither. */
export function doWithout(sentence: string, range: Range, allows: (words: string) => boolean): Patch | null {
  const folded = foldCase(sentence);
  for (const [phrase, ...others] of PLAINER_WORDS) {
    const start = folded.indexOf(phrase, Math.max(0, range.end - phrase.length));
    const end = start + phrase.length;
    const other = start >= 0 && start <= range.start && !/\p{L}/u.test(folded[end] ?? "") && others.find(allows);
    if (other) return wordPatch(sentence, { start, end }, other);
  }
  const words = tagWords(sentence);
  const from = sentence.slice(0, range.start).split(/\s+/).length - 1;
  const to = from + sentence.slice(range.start, range.end).split(/\s+/).length;
  const [own, before, after] = [words.slice(from, to), words[from - 1], words[to]];
  // These limit a claim, which would grow without them.
  if (
    own.some(({ key }) =>
      /^(?:not|never|nearly|almost|about|roughly|partly|jointly|former|assistant|deputy|acting)$/.test(key),
    )
  )
    return null;
  // One of "hardworking and bubbly" goes with its "and".
  const isQuality = (word?: Word) => word !== undefined && (word.tag === "ADJ" || /(?:ing|ed|y)$/.test(word.key));
  if (own.length === 1 && isQuality(own[0]) && !own[0]?.mark && after?.key === "and" && isQuality(words[to + 1]))
    return wordPatch(sentence, { ...range, end: range.end + " and".length }, "");
  if (
    own.length === 1 &&
    isQuality(own[0]) &&
    before?.key === "and" &&
    isQuality(words[from - 2]) &&
    !words.slice(0, from).some(({ mark }) => mark)
  )
    return wordPatch(sentence, { ...range, start: range.start - "and ".length }, "");
  const isAdverb = own.every(({ tag }) => tag === "ADV");
  const isEpithet =
    own.at(-1)?.tag === "ADJ" &&
    (before?.tag === "DET" || !own.at(-1)?.mark) &&
    /^(?:NOUN|ADJ|PROPN)$/.test(after?.tag ?? "");
  return isAdverb || (isEpithet && own.length === 1 && before?.key !== "and") ? wordPatch(sentence, range, "") : null;
}
