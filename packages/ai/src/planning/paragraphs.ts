import { countWords, splitSentences } from "@sincerely/prose";

/** `gap` is the white space before it. */
export type Sentence = { text: string; gap: string };
export type Paragraph = { sentences: Sentence[]; gap: string };

// A greeting, a body and a sign-off.
const FEWEST_PARAGRAPHS = 3;
const FEWEST_WORDS_OF_PROSE = 4;

export const isListItem = ({ text }: Sentence): boolean => /^[-•*] /.test(text);
export const isLeadIn = ({ text }: Sentence): boolean => text.endsWith(":");
export const sentencesOf = (paragraphs: readonly Paragraph[]): Sentence[] =>
  paragraphs.flatMap((each) => each.sentences);

/** A letter that is typed without blank lines has a paragraph on each line. */
export function readParagraphs(text: string): Paragraph[] {
  const parting = text.trim().split(/\n\s*\n/).length >= FEWEST_PARAGRAPHS ? /\n\s*\n/ : /\n/;
  const paragraphs: Paragraph[] = [];
  let end = 0;
  for (const sentence of splitSentences(text)) {
    const gap = text.slice(end, sentence.start);
    if (end === 0 || parting.test(gap))
      paragraphs.push({ gap: end === 0 ? "\n\n" : gap, sentences: [{ text: sentence.text, gap: " " }] });
    else paragraphs.at(-1)?.sentences.push({ text: sentence.text, gap });
    end = sentence.end;
  }
  return paragraphs;
}

export const textOf = ({ sentences }: Paragraph): string =>
  sentences.map(({ text, gap }, index) => (index === 0 ? text : gap + text)).join("");

/** With the white space that stands around `original`. */
export function writeParagraphs(paragraphs: readonly Paragraph[], original: string): string {
  const filled = paragraphs.filter(({ sentences }) => sentences.length > 0);
  const text = filled.map((paragraph, index) => (index === 0 ? "" : paragraph.gap) + textOf(paragraph)).join("");
  const start = original.length - original.trimStart().length;
  return original.slice(0, start) + text + original.slice(start + original.trim().length);
}

/** Keeps a list's items on lines of their own. */
export function insertSentence({ sentences }: Paragraph, index: number, sentence: Sentence): void {
  const next = sentences[index];
  sentences.splice(index, 0, { ...sentence, gap: isListItem(sentence) ? "\n" : sentence.gap });
  if (next && [sentence, next].some(isListItem)) next.gap = "\n";
}

export function removeSentence({ sentences }: Paragraph, sentence: Sentence): void {
  const index = sentences.indexOf(sentence);
  if (index < 0) return;
  sentences.splice(index, 1);
  const next = sentences[index];
  if (next && sentence.gap.includes("\n")) next.gap = sentence.gap;
}

const isProse = ({ sentences }: Paragraph) =>
  sentences.some(({ text }) => /[.!?]\W*$/.test(text) && countWords(text) >= FEWEST_WORDS_OF_PROSE);

/** Where a new paragraph can go: from after the opening to before the closing paragraph. */
export function placesIn(paragraphs: readonly Paragraph[]): { afterOpening: number; beforeClosing: number } {
  const afterOpening = paragraphs.findIndex(isProse) + 1 || Math.min(1, paragraphs.length);
  return { afterOpening, beforeClosing: Math.max(afterOpening, paragraphs.findLastIndex(isProse)) };
}
