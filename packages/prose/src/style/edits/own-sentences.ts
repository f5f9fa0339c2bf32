import type { Origin } from "@sincerely/core";
import { type Sentence, splitSentences } from "../../sentences";
import { isBareLabel } from "../passage/passage";
import { sameness, sentenceSet, type TracedToken } from "./trace-edit";

export type TracedSentence = Sentence & { tokens: TracedToken[] };

export const countWordsFrom = (tokens: TracedToken[], fits: (origin: TracedToken["origin"]) => boolean): number =>
  tokens.filter(({ isWord, origin }) => isWord && fits(origin)).length;

/** The sentences that the draft did not have. One that was only moved is not new, and a name or a date is no sentence. */
export function newSentences(draft: string, text: string, tokens: TracedToken[]): TracedSentence[] {
  const known = sentenceSet(draft);
  let at = 0;
  return splitSentences(text)
    .map((sentence) => {
      const first = at;
      while ((tokens[at]?.start ?? sentence.end) < sentence.end) at++;
      return { ...sentence, tokens: tokens.slice(first, at) };
    })
    .filter((sentence) => !known.has(sameness(sentence.text)) && !isBareLabel(sentence.text));
}

/** The user changed it, and no less than anybody else did. */
export function isOwnSentence({ tokens }: TracedSentence, isOwn: (origin: Origin) => boolean): boolean {
  const added = tokens.flatMap(({ origin }) => (origin === "kept" ? [] : [origin]));
  const own = added.filter(isOwn).length;
  return added.length === 0 ? tokens.some(({ followsCut }) => followsCut) : own >= added.length - own;
}

/** Some sentences of a text as a text of their own, on the lines that they had. */
export const excerpt = (text: string, sentences: Sentence[]): string =>
  sentences
    .map(({ start, end }, index) => {
      const gap = text.slice(sentences[index - 1]?.end ?? start, start);
      const lineBreak = gap === "\n" ? "\n" : "\n\n";
      return (gap.includes("\n") ? lineBreak : " ") + text.slice(start, end);
    })
    .join("")
    .trim();
