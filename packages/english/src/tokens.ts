import type { Range } from "@sincerely/core";
import { FUNCTION_WORDS } from "./function-words";
import { stemOf } from "./stem";
import { PLAIN_FORMS } from "./verb-lists";
import { foldCase } from "./words";

export type Token = Range & {
  kind: "word" | "number" | "address" | "mark";
  text: string;
  /** Lower case, without accents, dots or a possessive ending, and with a contraction spelled out. */
  word: string;
  stem: string;
  /** Joined to the word before, as "oriented" is in "detail-oriented". */
  isHyphenated: boolean;
};

const TOKEN =
  /([\w.+-]{1,64}@[\w.-]{1,200}\w|(?:https?:\/\/|www\.|\w{1,40}\.(?:com|org|dev)\/)\S{0,300}[\w/])|(\d+(?:[.,]\d+)*)|(\p{L}[\p{L}\p{M}\p{N}]*(?:['’.&]\p{L}+)*(?:\+\+|#)?)|\S/gu;
const CONTRACTION = /^(.+?)(n't|'(?:m|ve|d|ll|re))$/;
const ENDINGS: Readonly<Record<string, string>> = {
  "n't": "not",
  "'m": "am",
  "'ve": "have",
  "'d": "would",
  "'ll": "will",
  "'re": "are",
};
const CLIPPED: Readonly<Record<string, string>> = { ca: "can", wo: "will" };

/** Words, numbers and punctuation. A hyphen inside a word only separates its parts. */
export function tokenize(text: string, offset = 0): Token[] {
  const tokens: Token[] = [];
  for (const { 0: found, 1: address, 2: digits, 3: letters, index } of text.matchAll(TOKEN)) {
    if (/[-‑]/.test(found) && /^[\p{L}\p{N}%][-‑][\p{L}\p{N}]$/u.test(text.slice(Math.max(0, index - 1), index + 2)))
      continue;
    const start = offset + index;
    const end = start + found.length;
    const isHyphenated = text[index - 1] === "-" && /\p{L}/u.test(text[index - 2] ?? "");
    const kind = letters ? "word" : address ? "address" : digits ? "number" : "mark";
    for (const word of letters ? spelledOut(found) : [found])
      tokens.push({ start, end, text: found, isHyphenated, kind, word, stem: letters ? stemOf(word) : word });
  }
  return tokens;
}

function spelledOut(text: string): string[] {
  if (/^(?!cannot$)[a-z]+$/i.test(text)) return [text.toLowerCase()];
  const plain = text
    .toLowerCase()
    .normalize("NFD")
    .replace(/[\p{M}.]/gu, "")
    .replaceAll("’", "'");
  if (plain === "cannot") return ["can", "not"];
  const [, head, ending = ""] = CONTRACTION.exec(plain) ?? [];
  return head ? [CLIPPED[head] ?? head, ENDINGS[ending] ?? ending] : [plain.replace(/'s$/, "")];
}

const WORD = /[\p{L}\p{M}\p{N}]+(?:['’]\p{L}+)*/gu;

/** The words alone, as they are written: for comparing and marking them, where nothing has to be understood. */
export const wordsIn = (text: string): (Range & { word: string })[] =>
  Array.from(text.matchAll(WORD), ({ 0: word, index }) => ({ start: index, end: index + word.length, word }));

/** The same words in lower case. */
export const wordsOf = (text: string): string[] => foldCase(text).match(WORD) ?? [];

/** Whether the text has these words in a row, whatever their capitals and punctuation. */
export function hasPhrase(text: string, phrase: string): boolean {
  const wanted = wordsOf(phrase).join(" ");
  return wanted !== "" && ` ${wordsOf(text).join(" ")} `.includes(` ${wanted} `);
}

export const isCapitalised = (token: Token | undefined): boolean =>
  token?.kind === "word" && token.word !== "i" && /\p{Lu}/u.test(token.text);

export const isAcronym = (token: Token): boolean => /^\p{Lu}.*[\p{Lu}\d+#]/u.test(token.text);

/** A word that can be part of a noun phrase. */
export const isOpenWord = (token: Token | undefined): boolean =>
  token?.kind === "word" && (!FUNCTION_WORDS.has(token.word) || isAcronym(token));

export const isPastTense = ({ word }: Token): boolean =>
  /^.{2,}[^e]ed$|^(?:used|agreed)$/.test(word) || (PLAIN_FORMS.has(word) && !FUNCTION_WORDS.has(word));

/** The tokens as one lower-case line, for patterns to match. */
export const lineOf = (tokens: readonly Token[]): string => tokens.map(({ word }) => word).join(" ");

export const rangeOf = (tokens: readonly Range[]): Range => ({
  start: tokens[0]?.start ?? 0,
  end: tokens.at(-1)?.end ?? 0,
});

// Longer than any noun phrase in a letter, and short enough to keep every scan linear.
const LONGEST_PHRASE = 6;

/** The run of open words that starts at an index. */
export function phraseFrom(tokens: readonly Token[], from: number): Token[] {
  const run = tokens.slice(from, from + LONGEST_PHRASE);
  const end = run.findIndex((token) => !isOpenWord(token));
  return end < 0 ? run : run.slice(0, end);
}

/** The run of open words that ends just before an index. */
export function phraseBefore(tokens: readonly Token[], to: number): Token[] {
  const run = tokens.slice(Math.max(0, to - LONGEST_PHRASE), Math.max(0, to));
  return run.slice(run.findLastIndex((token) => !isOpenWord(token)) + 1);
}

/** The runs between the words that a pattern matches. */
export function splitAt(tokens: readonly Token[], joint: RegExp): Token[][] {
  const parts: Token[][] = [[]];
  for (const token of tokens) {
    if (joint.test(token.word)) parts.push([]);
    else parts.at(-1)?.push(token);
  }
  return parts;
}
