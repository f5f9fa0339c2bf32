import type { Problem, Range } from "@sincerely/core";
import { splitSentences } from "@sincerely/prose";

// Long enough for ", and then".
const LINK_CHARACTERS = 16;
const LINK = /[,;:–—]? ?(?:\b(?:and|but|while|where|then) )*$/;
const HAS_WORD = /[\p{L}\p{N}]/u;
const CLOSING_MARK = /[.!?]$/;

// A story is marked as a whole clause. Any other doubt may be a few words, without which its sentence would not read.
const isStory = ({ rule }: Pick<Problem, "rule">): boolean => rule === "unsupported-story";

export const describeRemoval = (doubt: Problem): string => (isStory(doubt) ? "Remove it" : "Remove the sentence");

/** What must go with a doubt so that the rest still reads: a clause's link, or the sentence and the space beside it. */
export function removalOf(text: string, doubt: Range & Pick<Problem, "rule">): Range & { quote: string } {
  const touched = splitSentences(text).filter(({ start, end }) => start < doubt.end && end > doubt.start);
  let { start } = touched[0] ?? doubt;
  let { end } = touched.at(-1) ?? doubt;
  const lead = text.slice(start, doubt.start);
  if (isStory(doubt) && HAS_WORD.test(lead)) {
    start = doubt.start - (LINK.exec(lead.slice(-LINK_CHARACTERS))?.[0].length ?? 0);
    end = CLOSING_MARK.test(text.slice(doubt.start, doubt.end)) ? doubt.end - 1 : doubt.end;
  } else if (text[end] === " ") end += 1;
  else if (text[start - 1] === " ") start -= 1;
  else if (text.startsWith("\n\n", end) && (start === 0 || text.endsWith("\n\n", start))) end += 2;
  return { start, end, quote: text.slice(start, end) };
}
