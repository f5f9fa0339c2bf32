import type { Problem, Range } from "@sincerely/core";
import { splitSentences } from "@sincerely/prose";

// Long enough for ", and then".
const LINK_CHARACTERS = 16;
const LINK = /[,;:–—]? ?(?:\b(?:and|but|while|where|then) )*$/;
const HAS_WORD = /[\p{L}\p{N}]/u;
const CLOSING_MARK = /[.!?]$/;

/** A claim that only the user can settle, so it is put to them as a question. */
export const isStory = ({ rule }: Problem): boolean => rule === "unsupported-story";

/** What must go with a story so that the rest still reads: a clause's link, or the sentence and the space beside it. */
export function removalOf(text: string, story: Range): Range & { quote: string } {
  const touched = splitSentences(text).filter(({ start, end }) => start < story.end && end > story.start);
  let { start } = touched[0] ?? story;
  let { end } = touched.at(-1) ?? story;
  const lead = text.slice(start, story.start);
  if (HAS_WORD.test(lead)) {
    start = story.start - (LINK.exec(lead.slice(-LINK_CHARACTERS))?.[0].length ?? 0);
    end = CLOSING_MARK.test(text.slice(story.start, story.end)) ? story.end - 1 : story.end;
  } else if (text[end] === " ") end += 1;
  else if (text[start - 1] === " ") start -= 1;
  else if (text.startsWith("\n\n", end) && (start === 0 || text.endsWith("\n\n", start))) end += 2;
  return { start, end, quote: text.slice(start, end) };
}
