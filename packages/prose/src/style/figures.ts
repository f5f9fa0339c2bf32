import { CALENDAR_WORDS, type Figure, isCapitalised, readFigures, type Token, tokenize } from "@sincerely/english";
import { FOLLOWS_A_LABEL, LABELS_A_NUMBER } from "./cues/voice";
import type { PassageSentence } from "./passage/passage";

function isResult({ unit, from, to, start }: Figure, tokens: readonly Token[], text: string): boolean {
  if (unit === "money" || unit === "percent") return true;
  const [first, before, after] = [tokens[from], tokens[from - 1], tokens[to]];
  // "6 years in payroll" is a length of service.
  if (unit === "year" || /^(?:year|yr)/.test(tokens[to - 1]?.word ?? "")) return false;
  if (first?.kind !== "number")
    return (
      first?.word !== "one" &&
      before?.word === "of" &&
      /^(?:team|staff|budget|group)$/.test(tokens[from - 2]?.word ?? "")
    );
  // "Python 3.11" and "Terminal 5" are names, and "10:30" is a time.
  const isLabel =
    /[^\s(~]/.test(text[start - 1] ?? "") ||
    (from > 1 && isCapitalised(before)) ||
    LABELS_A_NUMBER.has(before?.word ?? "") ||
    FOLLOWS_A_LABEL.has(after?.word ?? "") ||
    [before, after].some((token) => isCapitalised(token) && CALENDAR_WORDS.has(token?.word ?? ""));
  return !isLabel && (to > from + 1 || after?.kind === "word" || /^(?:of|by|to)$/.test(before?.word ?? ""));
}

/** Numbers that say how much or how many. Dates, times, phone numbers and versions are not figures. */
export function countFigures({ text }: PassageSentence): number {
  const tokens = tokenize(text);
  return readFigures(tokens).filter((figure) => isResult(figure, tokens, text)).length;
}
