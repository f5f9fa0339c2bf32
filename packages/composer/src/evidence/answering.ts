import { type Fact, termsOf } from "@sincerely/documents";
import { QUESTION_TERMS, QUESTION_THEMES } from "./questions";
import type { Evidence } from "./read-evidence";

/** What a question is about. */
export const topicOf = (question: string): string[] =>
  [...new Set(termsOf(question))].filter((term) => !QUESTION_TERMS.has(term));

/** Whether the text speaks of the topic. Half a topic is another one: "project management" is not "wound management". */
export function covers(text: string, question: string): boolean {
  const terms = new Set(termsOf(text));
  return question
    .split(/,| or | and |\//)
    .map(topicOf)
    .some((topic) => topic.length > 0 && topic.filter((term) => terms.has(term)).length > topic.length / 2);
}

export function bearingOn(question: string, evidence: readonly Evidence[]): Evidence[] {
  const direct = evidence.filter(({ fact }) => covers(fact.text, question));
  const themes = QUESTION_THEMES.filter(([asked]) => asked.test(question));
  const shown = evidence.filter(({ clauses }) =>
    themes.some(([, shows]) => clauses.some(({ text }) => shows.test(text))),
  );
  return direct.length > 0 ? direct : shown;
}

const MONTHS_IN_YEAR = 12;

/** Whole years in these positions, overlaps counted once. A date with no month is taken at its least generous. */
export function yearsIn(places: readonly NonNullable<Fact["position"]>[], today: string): number {
  const monthOf = (date: string, unknown: number) =>
    Number(date.slice(0, 4)) * MONTHS_IN_YEAR + (Number(date.slice(5, 7)) || unknown);
  const dated = places.flatMap(({ start, end }) =>
    start && end ? { start, end: end === "present" || end > today ? today : end } : [],
  );
  let [months, reached] = [0, 0];
  for (const { start, end } of dated.sort((a, b) => a.start.localeCompare(b.start))) {
    const followsOn = dated.some((other) => other.end === start && other.start !== start);
    const from = Math.max(reached, monthOf(start, followsOn ? 1 : MONTHS_IN_YEAR));
    reached = Math.max(reached, monthOf(end, 1));
    months += Math.max(0, reached - from);
  }
  return Math.floor(months / MONTHS_IN_YEAR);
}
