import type { Range } from "@sincerely/core";

export type Sentence = Range & { text: string };

/** The sentences that stand once in each version and have surely not been moved, as pairs of before and after. */
export function findAnchors(before: readonly Sentence[], after: readonly Sentence[]): [Sentence, Sentence][] {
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
