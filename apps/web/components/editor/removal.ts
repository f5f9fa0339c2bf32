import type { Range } from "@sincerely/core";
import { splitSentences } from "@sincerely/prose";

/** A doubt's whole sentence, which would not read without the doubted words, and the space beside it. */
export function removalOf(text: string, doubt: Range): Range & { quote: string } {
  const touched = splitSentences(text).filter(({ start, end }) => start < doubt.end && end > doubt.start);
  let { start } = touched[0] ?? doubt;
  let { end } = touched.at(-1) ?? doubt;
  if (text[end] === " ") end += 1;
  else if (text[start - 1] === " ") start -= 1;
  else if (text.startsWith("\n\n", end) && (start === 0 || text.endsWith("\n\n", start))) end += 2;
  return { start, end, quote: text.slice(start, end) };
}
