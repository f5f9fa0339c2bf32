import { countWords, splitSentences } from "@sincerely/prose";
import type { Line } from "../lines/line";

const LABEL = /^([^:,\t]{2,40}):(?:\s|$)/;
const LEVEL =
  /^(?:beginner|novice|basic|intermediate|advanced|expert|proficient|fluent|native(?: speaker)?|[ABC][12])$/i;
// An item longer than this is a statement about the person, and commas do not part it.
const LONGEST_SKILL_WORDS = 8;

/** The skills in a section, one each. Sentences found among them come back as `statements`. */
export function readSkills(lines: readonly Line[]): { skills: string[]; statements: string[] } {
  const skills: string[] = [];
  const statements: string[] = [];
  for (const line of lines) {
    for (const { text } of splitSentences(line.text)) {
      const label = LABEL.exec(text);
      const items = splitList(text.slice(label?.[0].length ?? 0).replace(/\.$/, ""));
      const [only, ...more] = items;
      if (items.some((item) => countWords(item) > LONGEST_SKILL_WORDS) || /^I /.test(text)) statements.push(text);
      else if (label && only && more.length === 0 && (LEVEL.test(only) || /^\p{Ll}/u.test(only)))
        skills.push(`${label[1]} (${only})`);
      else
        for (const item of items)
          skills.push(LEVEL.test(item) && skills.length > 0 ? `${skills.pop()} (${item})` : item);
    }
  }
  return { skills: [...new Set(skills)], statements };
}

/** Parts a list at its commas and bars, but not inside brackets. */
function splitList(text: string): string[] {
  const items: string[] = [];
  let [depth, start] = [0, 0];
  for (const { 0: mark, index } of text.matchAll(/[();|•·●▪\t]|,(?!\d{3})/g)) {
    if (mark === "(") depth++;
    else if (mark === ")") depth = Math.max(0, depth - 1);
    else if (depth === 0) {
      items.push(text.slice(start, index));
      start = index + 1;
    }
  }
  return [...items, text.slice(start)]
    .map((item) => item.trim().replace(/^(?:and|&|-) /, ""))
    .filter((item) => /[\p{L}\d]/u.test(item));
}
