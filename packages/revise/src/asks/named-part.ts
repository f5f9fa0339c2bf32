import { type Range, UserError } from "@sincerely/core";
import { relatedness } from "@sincerely/evidence";
import { countWords, splitSentences } from "@sincerely/prose";

// A line with fewer words is a greeting, a sign-off or a name.
const MIN_PARAGRAPH_WORDS = 6;
const PLACES = ["first|opening|intro", "second|2nd", "third|3rd", "fourth|4th", "fifth|5th"];
const BY_PLACE =
  /\b(first|opening|second|2nd|third|3rd|fourth|4th|fifth|5th|last|final|closing) (paragraph|sentence)\b|\bthe (opening|intro(?:duction)?|ending|closing|conclusion)\b/i;
const BY_TOPIC = /\b(?:part|bit|section|paragraph|(sentence)) (?:about|on) (.+)/i;

export const paragraphsOf = (text: string): Range[] =>
  [...text.matchAll(/[^\n]+/g)]
    .filter(([line]) => countWords(line) >= MIN_PARAGRAPH_WORDS)
    .map(({ index, 0: line }) => ({ start: index, end: index + line.length }));

export const namesPart = (clause: string): boolean => BY_PLACE.test(clause) || BY_TOPIC.test(clause);

/** Where "the second paragraph", "the last sentence" or "the part about Excel" is. */
export function findNamedPart(clause: string, text: string): Range {
  const [, ordinal, unit, section] = BY_PLACE.exec(clause) ?? [];
  const [, sentence, topic = ""] = BY_TOPIC.exec(clause) ?? [];
  const paragraphs = paragraphsOf(text);
  const parts = /sentence/i.test(unit ?? sentence ?? "")
    ? splitSentences(text).filter((one) => paragraphs.some(({ start, end }) => start <= one.start && one.end <= end))
    : paragraphs;
  const place = ordinal ?? section;
  const score = ({ start, end }: Range) => relatedness(topic, text.slice(start, end));
  const part = place
    ? parts.at(PLACES.findIndex((words) => new RegExp(words, "i").test(place)))
    : parts.filter((one) => score(one) > 0).sort((a, b) => score(b) - score(a))[0];
  if (!part) throw new UserError("empty-selection", "I could not find that part. Select it and ask again.");
  return part;
}
