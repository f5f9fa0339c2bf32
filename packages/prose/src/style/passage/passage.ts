import { normalizeText, sumOf } from "@sincerely/core";
import { foldCase } from "@sincerely/english";
import { countWords } from "../../length";
import { splitSentences } from "../../sentences";
import { findSignOff, isUsualSignOff } from "../../sign-off";

export type PassageSentence = { text: string; folded: string; words: string[]; inList: boolean };

/** A text taken apart for measuring. Greetings and sign-offs set a tone but are not sentences. */
export type Passage = {
  sentences: PassageSentence[];
  courtesies: string[];
  words: number;
  /** List items aside. */
  paragraphs: number;
  /** "Sam," on a line of its own. */
  opensWithName: boolean;
};

const LIST_MARKER = /^(?:[-*+–—]\s+|[•◦▪‣●·]\s*|\(?\d{1,2}[.)]\s+)/;
const NOT_THE_WRITERS = /^(?:>|(?:from|to|cc|bcc|sent|date|subject):|sent from my |on .{5,200} wrote:$)/i;
const LINK = /^\W?(?:https?:\/\/|www\.)|\w@\w/i;
const GREETING = /^(?:dear|hi|hiya|hello|hey|yo|greetings|good (?:morning|afternoon|evening)|to whom)\b/i;
// "Hi Sam, can you call?" is more than a greeting.
const RUNS_ON = /[,!–—-] \S+ \p{Ll}/u;
const NAME_AS_GREETING = /^\p{Lu}[\p{L}.'’-]{0,30}(?: \p{Lu}[\p{L}.'’-]{0,30}){0,2},$/u;
const SIGNATURE_RULE = /^-- ?$/;
const QUOTED_BELOW = /^-{2,20} ?(?:original|forwarded) message/i;
const ENDS_SENTENCE = /[.!?…]["'”’)]?$/;

// A greeting, a name or a line of an address is no longer than this.
const MAX_LABEL_WORDS = 7;
// Mail programs and PDFs wrap lines at 60 to 100 characters. A shorter line was ended on purpose.
const MIN_WRAPPED_LINE = 50;
const MAX_WRAPPED_LINE = 120;

const isLabel = (line: string): boolean =>
  countWords(line) <= MAX_LABEL_WORDS && !ENDS_SENTENCE.test(line) && !LIST_MARKER.test(line);

export const isCourtesy = (line: string): boolean => isGreeting(line) || isUsualSignOff(line);

/** A name, a date or a line of an address. */
export const isBareLabel = (line: string): boolean => isLabel(line) && !isCourtesy(line);

const isGreeting = (line: string): boolean =>
  GREETING.test(line) && countWords(line) <= MAX_LABEL_WORDS && !RUNS_ON.test(line);

const wrapsInto = (line: string, next: string): boolean =>
  line.length >= MIN_WRAPPED_LINE && (line.length <= MAX_WRAPPED_LINE || /^\p{Ll}/u.test(next));

// The full stop after a link still ends the sentence.
const withoutLinks = (line: string): string =>
  line
    .split(/\s+/)
    .flatMap((run) => (LINK.test(run) ? (ENDS_SENTENCE.exec(run) ?? []) : [run]))
    .join(" ");

function ownLines(text: string): string[] {
  const lines = normalizeText(text)
    .split("\n")
    .map((line) => line.trim());
  const end = lines.findIndex((line, index) => index > 0 && (SIGNATURE_RULE.test(line) || QUOTED_BELOW.test(line)));
  return lines
    .slice(0, end < 0 ? undefined : end)
    .filter((line) => !NOT_THE_WRITERS.test(line))
    .map(withoutLinks);
}

function sortLines(lines: string[]): { blocks: { lines: string[]; inList: boolean }[]; courtesies: string[] } {
  const blocks: { lines: string[]; inList: boolean }[] = [];
  const courtesies: string[] = [];
  const firstProse = lines.findIndex((line) => isGreeting(line) || !isLabel(line));
  const hasLetterhead = isGreeting(lines[firstProse] ?? "");
  // Someone who writes without full stops ends sentences with line breaks.
  const mayBeWrapped = lines.some((line) => ENDS_SENTENCE.test(line));
  const filled = lines.filter(Boolean);
  const signOff = filled[findSignOff(filled)];
  let inSignature = false;
  let previous = "";

  for (const line of lines.slice(hasLetterhead ? firstProse : 0)) {
    const inList = LIST_MARKER.test(line);
    if (isCourtesy(line) || line === signOff) {
      courtesies.push(foldCase(line));
      inSignature = !isGreeting(line);
    } else if (line && !(inSignature && isLabel(line))) {
      inSignature = false;
      if (mayBeWrapped && !inList && wrapsInto(previous, line)) blocks.at(-1)?.lines.push(line);
      else blocks.push({ lines: [line.replace(LIST_MARKER, "")], inList });
      previous = line;
      continue;
    }
    previous = "";
  }
  return { blocks, courtesies };
}

/** Leaves out quoted replies, mail headers, links, a letterhead and a signature, and joins wrapped lines. */
export function readPassage(text: string): Passage {
  const lines = ownLines(text);
  const [first = ""] = lines;
  const opensWithName = NAME_AS_GREETING.test(first) && !isCourtesy(first) && !lines.some(isGreeting);
  const { blocks, courtesies } = sortLines(lines.slice(opensWithName ? 1 : 0));
  const sentences = blocks
    .flatMap(({ lines, inList }) =>
      splitSentences(lines.join(" ")).map(({ text }) => ({
        text,
        folded: foldCase(text),
        words: text.split(" ").filter((run) => /[\p{L}\p{N}]/u.test(run)),
        inList,
      })),
    )
    .filter(({ words }) => words.length > 0);
  const paragraphs = blocks.filter(({ lines, inList }) => !inList && countWords(lines.join(" ")) > 0).length;
  return { sentences, courtesies, words: sumOf(sentences, ({ words }) => words.length), paragraphs, opensWithName };
}

export const countIn = ({ sentences }: Passage, counter: (folded: string) => number): number =>
  sumOf(sentences, ({ folded }) => counter(folded));
