import type { Range } from "@sincerely/core";
import { countWords, findSignOff } from "@sincerely/prose";

export type Line = Range & { text: string; part: "heading" | "greeting" | "body" | "item" | "closing" | "signature" };

const GREETING =
  /^(?:dear|hi|hello|hey|good (?:morning|afternoon|evening)|greetings|to whom it may concern|sehr geehrte\w?|bonjour|madame|estimad[oa]s?|beste|geachte)\b(?:[^,:!.\n]|(?<=\b\w{1,4})\.){0,80}[,:!.]?/i;
const ITEM = /^(?:[-*•–·▪◦]|\d{1,2}[.)])\s+/;
// An address, a date or a subject is short and has no full stop. A longer line is prose, wherever it stands.
const LONGEST_LABEL = 12;

/** The parts of a letter. Only `body` and `item` lines are prose. */
export function readLayout(text: string): Line[] {
  const lines = [...text.matchAll(/\S[^\n]*/g)].map(({ 0: line, index }) => ({ text: line.trimEnd(), start: index }));
  const isLabel = (line: string) => countWords(line) <= LONGEST_LABEL && !/\b(?:I|[Mm]y)\b(?!@)/.test(line);
  const firstProse = lines.findIndex((line) => GREETING.test(line.text) || !isLabel(line.text));
  const greeting = GREETING.exec(lines[firstProse]?.text ?? "")?.[0];
  const closing = findSignOff(lines.map((line) => line.text));
  return lines.flatMap(({ text: line, start }, index): Line[] => {
    const slice = (part: Line["part"], from = 0, to = line.length): Line[] =>
      from < to ? [{ part, text: line.slice(from, to), start: start + from, end: start + to }] : [];
    if (greeting && index === firstProse)
      return [...slice("greeting", 0, greeting.length), ...slice("body", greeting.length)];
    if ((greeting && index < firstProse) || /^(?:subject|re):/i.test(line)) return slice("heading");
    if (index === closing) return slice("closing");
    const isContact = isLabel(line) && /@|https?:|www\.|\d{3}[ .-]\d{4}|\d{5} \d{6}/.test(line) && !ITEM.test(line);
    if ((closing >= 0 && index > closing && isLabel(line)) || isContact) return slice("signature");
    const marker = ITEM.exec(line)?.[0];
    return marker ? slice("item", marker.length) : slice("body");
  });
}
