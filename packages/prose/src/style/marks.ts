import { HABIT_CEILINGS, type Mark, toHabitNumber } from "@sincerely/core";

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
