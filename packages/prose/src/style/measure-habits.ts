import { HABIT_CEILINGS, type Habits, type Mark, signOffOf, sumOf, toHabitNumber } from "@sincerely/core";
import { spellingOf } from "@sincerely/english";
import { countContracted, countUncontracted, GREETING_PATTERNS } from "./cues/habits";
import { countIn, type Passage, readPassage } from "./passage/passage";

// Not the comma in "1,200", the dash in "2019–2021" or "follow-up", or the eye of ";)". A run counts once.
export const MARK_PATTERNS: Record<Mark, RegExp> = {
  commas: /(?<!\d),|,(?!\d)/g,
  exclamations: /!+/g,
  dashes: /—+|-{2,}|(?<!\d ?)–|(?<=[^\d\s] )-(?= )/g,
  semicolons: /;(?!-?[()])/g,
};

export const countMarks = (text: string, mark: Mark): number => text.match(MARK_PATTERNS[mark])?.length ?? 0;

export const per100Words = (marks: number, words: number): number | null =>
  words > 0 ? toHabitNumber((100 * marks) / words, HABIT_CEILINGS.marks) : null;

const greetingOf = (line: string) => GREETING_PATTERNS.find(([pattern]) => pattern.test(line))?.[1];

/** A text with neither is an excerpt, not a letter, and says nothing of how its writer opens or closes one. */
function courtesyHabits({ courtesies, opensWithName }: Passage): Pick<Habits, "greeting" | "signOff"> {
  const greeting = opensWithName ? "name" : courtesies.map(greetingOf).find(Boolean);
  const closing = courtesies.findLast((line) => !greetingOf(line));
  const absent = greeting || closing ? "none" : null;
  // A sign-off that has no name here teaches none: the nearest one would be words that they never wrote.
  return { greeting: greeting ?? absent, signOff: closing ? (signOffOf(closing) ?? null) : absent };
}

const mean = (total: number, count: number, ceiling?: number): number | null =>
  count > 0 ? toHabitNumber(total / count, ceiling) : null;

export function habitsOf(passage: Passage): Habits {
  const { sentences, words, paragraphs } = passage;
  const rate = (mark: Mark) =>
    per100Words(
      sumOf(sentences, ({ text }) => countMarks(text, mark)),
      words,
    );
  const contracted = countIn(passage, countContracted);
  const inParagraphs = sentences.filter(({ inList }) => !inList).length;
  return {
    sentenceWords: mean(words, sentences.length, HABIT_CEILINGS.sentenceWords),
    paragraphSentences: mean(inParagraphs, paragraphs, HABIT_CEILINGS.paragraphSentences),
    contractions: mean(contracted, contracted + countIn(passage, countUncontracted)),
    commas: rate("commas"),
    exclamations: rate("exclamations"),
    dashes: rate("dashes"),
    semicolons: rate("semicolons"),
    ...courtesyHabits(passage),
    spelling: spellingOf(sentences.map(({ text }) => text).join("\n")),
  };
}

export const measureHabits = (text: string): Habits => habitsOf(readPassage(text));
