import { overlaps, type Range } from "@sincerely/core";
import { splitSentences } from "@sincerely/prose";
import { linesAround } from "../loop/surroundings";
import { findAnchors, type Sentence } from "./anchors";

/** `inPlace`: between the same two unmoved sentences as the quote was. */
export type Located = Sentence & { inPlace: boolean };

export type Comparison = {
  quote: string;
  /** Where the quote stood and stands, word for word. */
  copiesBefore: Located[];
  copies: Located[];
  /** Sentences that were not there before. One that was is another sentence, however alike. */
  fresh: Located[];
  /** The earlier version's other sentences. */
  others: (Located & { survives: boolean })[];
};

/** What became of a range of `base`, and of the text around it. */
export function compareVersions(core: Range, base: string, current: string): Comparison {
  const quote = base.slice(core.start, core.end);
  const [before, after] = [splitSentences(base), splitSentences(current)];
  const quoted = new Set(before.filter((sentence) => overlaps(sentence, core)).map(({ text }) => text));
  const others = before.filter(({ text }) => !quoted.has(text));
  const anchors = findAnchors(others, after);
  const left = anchors.findLast(([{ end }]) => end <= core.start);
  const right = anchors.find(([{ start }]) => start >= core.end);
  const locateIn = (version: 0 | 1) => (sentence: Sentence) => ({
    ...sentence,
    inPlace: sentence.start >= (left?.[version].end ?? 0) && sentence.end <= (right?.[version].start ?? Infinity),
  });
  const [earlier, later] = [new Set(before.map(({ text }) => text)), new Set(after.map(({ text }) => text))];
  return {
    quote,
    copiesBefore: occurrences(base, before, quote).map(locateIn(0)),
    copies: occurrences(current, after, quote).map(locateIn(1)),
    fresh: after.filter(({ text }) => !earlier.has(text)).map(locateIn(1)),
    others: others.map(locateIn(0)).map((other) => ({ ...other, survives: later.has(other.text) })),
  };
}

/** Where the quote stands as whole sentences or lines. Inside a longer sentence, it has been reworded. */
function occurrences(text: string, sentences: readonly Range[], quote: string): Sentence[] {
  const [starts, ends] = [new Set(sentences.map(({ start }) => start)), new Set(sentences.map(({ end }) => end))];
  const found: Sentence[] = [];
  for (let start = text.indexOf(quote); quote && start >= 0; start = text.indexOf(quote, start + 1)) {
    const copy = { start, end: start + quote.length, text: quote };
    const opens = starts.has(start) || linesAround(text, copy).start === start;
    if (opens && (ends.has(copy.end) || linesAround(text, copy).end === copy.end)) found.push(copy);
  }
  return found;
}
