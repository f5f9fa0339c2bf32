import { type Embedder, overlaps, type Range, similarity } from "@sincerely/core";
import { type Sentence, splitSentences } from "@sincerely/prose";
import { linesAround } from "../loop/passages";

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

export type Rewording = {
  range: Range;
  inPlace: boolean;
  /** Its similarity to the quote. */
  score: number;
  /** How much nearer it is to the quote than to any other sentence that it could have come from. */
  lead: number;
};

// Only the likeliest are held against every other sentence, which keeps the work in line with the text.
const MOST_CANDIDATES = 8;

/** The fresh sentences that could be the quote in other words, likeliest first. */
export async function findRewordings({ quote, fresh, others }: Comparison, embedder: Embedder): Promise<Rewording[]> {
  if (fresh.length === 0) return [];
  const [wanted = [], ...vectors] = await embedder.embed([quote, ...[...fresh, ...others].map(({ text }) => text)]);
  const rivals = others.map((other, index) => ({ ...other, vector: vectors[fresh.length + index] ?? [] }));
  return fresh
    .map((sentence, index) => ({ ...sentence, vector: vectors[index] ?? [] }))
    .map((candidate) => ({ ...candidate, score: similarity(wanted, candidate.vector) }))
    .sort((a, b) => b.score - a.score)
    .slice(0, MOST_CANDIDATES)
    .map(({ start, end, inPlace, score, vector }) => {
      // In the quote's place, a sentence that still stands is no rival. Elsewhere, this may be a reworded copy of it.
      const nearest = rivals
        .filter(({ survives }) => !(inPlace && survives))
        .reduce((most, rival) => Math.max(most, similarity(rival.vector, vector)), 0);
      return { range: { start, end }, inPlace, score, lead: score - nearest };
    });
}

/** The sentences that stand once in each version and have surely not been moved, as pairs of before and after. */
function findAnchors(before: readonly Sentence[], after: readonly Sentence[]): [Sentence, Sentence][] {
  const [earlier, later] = [soleCopies(before), soleCopies(after)];
  const pairs = before.flatMap((sentence): [Sentence, Sentence][] => {
    const partner = earlier.get(sentence.text) && later.get(sentence.text);
    return partner ? [[sentence, partner]] : [];
  });
  // The longest run that kept its order stood still. Where two runs tie, only what they share is sure.
  const starts = pairs.map(([, { start }]) => start);
  const upTo = risingRunLengths(starts);
  const onFrom = risingRunLengths(starts.map((start) => -start).reverse()).reverse();
  const longest = upTo.reduce((most, length) => Math.max(most, length), 0);
  const byStep = new Map<number, [Sentence, Sentence] | null>();
  pairs.forEach((pair, index) => {
    const step = upTo[index] ?? 0;
    if (step + (onFrom[index] ?? 0) - 1 === longest) byStep.set(step, byStep.has(step) ? null : pair);
  });
  return [...byStep.values()].filter((pair) => pair !== null);
}

function soleCopies(sentences: readonly Sentence[]): Map<string, Sentence | null> {
  const byText = new Map<string, Sentence | null>();
  for (const sentence of sentences) byText.set(sentence.text, byText.has(sentence.text) ? null : sentence);
  return byText;
}

/** For each value, the length of the longest rising subsequence that ends with it. */
function risingRunLengths(values: readonly number[]): number[] {
  const lowestEnds: number[] = [];
  return values.map((value) => {
    let [low, high] = [0, lowestEnds.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((lowestEnds[middle] ?? value) < value) low = middle + 1;
      else high = middle;
    }
    lowestEnds[low] = value;
    return low + 1;
  });
}
