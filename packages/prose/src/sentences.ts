import type { Range } from "./range";

export type Sentence = Range & { text: string };

const segmenter = new Intl.Segmenter("en", { granularity: "sentence" });

/** The sentences of a text, trimmed. A line break always ends one. */
export function splitSentences(text: string): Sentence[] {
  return [...segmenter.segment(text)].flatMap(({ segment, index }) => {
    const trimmed = segment.trim();
    const start = index + segment.indexOf(trimmed);
    return trimmed ? [{ start, end: start + trimmed.length, text: trimmed }] : [];
  });
}
