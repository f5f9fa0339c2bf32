import { type Problem, type Range, type RuleId, withQuote } from "@sincerely/core";
import { countWords, findSignOff, type Sentence, splitSentences } from "@sincerely/prose";

/** A sentence of the letter's body. `line` counts paragraphs and list items alike. */
export type BodySentence = Sentence & { line: number };
export type Edit = Range & { next: string };
type Parts = { greeting: Sentence | undefined; body: BodySentence[]; signOff: Sentence | undefined };

export const BULLET = /^(?:[-*•]|\d{1,2}[.)]) +/;
const GREETING = /^(?:dear|hi|hello|hey|good (?:day|morning|afternoon)|greetings|to whom)\b[^!?]{0,70}[!]?$/i;
const LONGEST_GREETING = 8;
// Without a full stop, fewer words than this are a name, a date or a heading.
const SHORTEST_BARE_LINE = 8;

/** Whatever stands above the greeting or below the sign-off is no part of the body. */
export function readParts(text: string): Parts {
  const lines = [...text.matchAll(/\S(?:.*\S)?/g)].map(({ 0: line, index }) => ({
    text: line,
    start: index,
    end: index + line.length,
  }));
  const opening = lines.findIndex((line) => GREETING.test(line.text) && countWords(line.text) <= LONGEST_GREETING);
  const closing = findSignOff(lines.map((line) => line.text));
  const body = lines
    .slice(opening + 1, closing > opening ? closing : undefined)
    .filter(
      (line) =>
        /[.!?:]["”’)]?$/.test(line.text) || BULLET.test(line.text) || countWords(line.text) >= SHORTEST_BARE_LINE,
    )
    .flatMap(({ text: words, start }, line) => splitSentences(words, start).map((sentence) => ({ ...sentence, line })));
  return { greeting: lines[opening], body, signOff: lines[closing] };
}

/** A problem whose one suggestion is the new text. An empty one deletes. */
export const proposal = (text: string, range: Range, rule: RuleId, message: string, next: string): Problem => ({
  ...(rule === "over-limit" ? { category: "form", severity: "error" } : { category: "voice", severity: "warning" }),
  rule,
  ...withQuote(text, range),
  message,
  suggestions: [next],
});
