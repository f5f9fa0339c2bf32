import { signOffOf } from "@sincerely/core";
import { countWords } from "./length";

const USUAL =
  /^(?:(?:yours |with |very |many )?(?:sincerely|faithfully|truly|respectfully|cordially|warmly|thanks|gratitude|appreciation|(?:(?:kind|kindest|best|warm|warmest) )?(?:regards|wishes))(?: yours| again)?|(?:all the )?best|cheers|yours|thank you|(?:talk|speak) soon|mit freundlichen grüßen|cordialement|atentamente)[,.!]?$/i;
const ENDS_SENTENCE = /[.!?]["”’)]?$/;
const MOST_WORDS = 8;
// A name, a title and ways to reach them.
const MOST_SIGNATURE_LINES = 6;

export const isUsualSignOff = (line: string): boolean => signOffOf(line) !== undefined || USUAL.test(line);

export const isPostscript = (line: string): boolean => /^P\.? ?(?:P\.? ?)?S\b/i.test(line);

/**
 * Which of a letter's lines is the sign-off, or -1. People sign off in any words, so it is known by its place: a short
 * line that ends in a comma, between the last sentence and a name. Without the comma, only the usual words are one.
 */
export function findSignOff(lines: readonly string[]): number {
  const postscript = lines.findIndex(isPostscript);
  const end = postscript > 0 ? postscript : lines.length;
  const placed = lines.findIndex(
    (line, at) =>
      at >= end - 1 - MOST_SIGNATURE_LINES &&
      at < end - 1 &&
      line.endsWith(",") &&
      (ENDS_SENTENCE.test(lines[at - 1] ?? "") || (at > 1 && countWords(lines[at - 1] ?? "") > MOST_WORDS)) &&
      lines.slice(at, at + 2).every((short) => countWords(short) <= MOST_WORDS && /^\p{Lu}/u.test(short)) &&
      lines.slice(at + 2, end).every((below) => !ENDS_SENTENCE.test(below) || countWords(below) <= MOST_WORDS / 2),
  );
  return placed >= 0 ? placed : lines.findLastIndex(isUsualSignOff);
}
