import type { CheckRule, Habits } from "@sincerely/core";
import { upperFirst } from "@sincerely/english";
import type { Finding } from "../findings/finding";
import type { Span } from "./phrases";

// In 100 words. Under this a writer uses the mark less than once in three letters.
const HARDLY_EVER = 0.1;
// Enough on each side of a mark to tell whether it was copied from a fact.
const CONTEXT = 30;

// A dash beside a digit, or between two capitalised words, is a range or part of a title.
const DASH = /(?<=[^\s\d])(?: ?— ?| – | ?-- ?)(?=[^\s\d-])/g;
const STARTS_CLAUSE = /^(?:I|we|it|they|he|she|you|there|(?:this|that)(?= is| was|['’]s))\b/;
const STARTS_ASIDE = /^(?:and|but|or|so|which|who|where|while|because|not|especially|including|from|with|such as)\b/;

type Mark = { at: number; end: number };

const isAvoided = (rate: number | null): boolean => rate !== null && rate < HARDLY_EVER;

const marksIn = (text: string, pattern: RegExp): Mark[] =>
  [...text.matchAll(pattern)].map(({ 0: mark, index }) => ({ at: index, end: index + mark.length }));

const wordBefore = (text: string, { at }: Mark): string =>
  text
    .slice(Math.max(0, at - CONTEXT), at)
    .split(" ")
    .at(-1) ?? "";

const wordAfter = (text: string, { end }: Mark): string => text.slice(end, end + CONTEXT).split(" ")[0] ?? "";

const joinsNames = (text: string, mark: Mark): boolean =>
  /^\p{Lu}/u.test(wordBefore(text, mark)) && /^\p{Lu}\p{L}/u.test(wordAfter(text, mark));

type Edit = Mark & { replacement?: string };

/** Ends the sentence at the mark, and takes in the next word to give it a capital. */
function fullStop(text: string, mark: Mark): Edit {
  const word = /^\p{L}*/u.exec(wordAfter(text, mark))?.[0] ?? "";
  return { at: mark.at, end: mark.end + word.length, replacement: `. ${upperFirst(word)}` };
}

function withoutDashes(text: string, dashes: Mark[]): Edit[] {
  const [first, second] = dashes;
  if (!first || dashes.length > 2) return dashes;
  if (second) return [{ at: first.at, end: second.end, replacement: ` (${text.slice(first.end, second.at)}) ` }];
  const rest = text.slice(first.end);
  if (STARTS_CLAUSE.test(rest)) return [fullStop(text, first)];
  // A colon can introduce a phrase or a whole clause, where a comma could leave a splice.
  return [{ ...first, replacement: STARTS_ASIDE.test(rest) ? ", " : ": " }];
}

/** Several semicolons divide a list, which no full stop can replace. */
const withoutSemicolons = (text: string, marks: Mark[]): Edit[] =>
  marks.map((mark) => {
    const rest = text.slice(mark.end, mark.end + CONTEXT);
    const standsAlone = STARTS_CLAUSE.test(rest) || /^(?:however|therefore|instead|as a result),/.test(rest);
    return marks.length === 1 && standsAlone ? fullStop(text, mark) : mark;
  });

export function checkPunctuation({ text, start }: Span, habits: Habits, isOwn: (words: string) => boolean): Finding[] {
  const find = (pattern: RegExp) =>
    marksIn(text, pattern).filter(
      (mark) => !isOwn(wordBefore(text, mark) + text.slice(mark.at, mark.end) + wordAfter(text, mark)),
    );
  const report = (rule: CheckRule, name: string, edits: Edit[]): Finding[] =>
    edits.map(({ at, end, replacement }) => ({
      rule,
      range: { start: start + at, end: start + end },
      message: `You hardly ever use ${name}.`,
      suggestions: replacement ? [replacement] : [],
    }));
  const dashes = isAvoided(habits.dashes) ? find(DASH).filter((mark) => !joinsNames(text, mark)) : [];
  const semicolons = isAvoided(habits.semicolons) ? find(/; /g) : [];
  const exclamations = isAvoided(habits.exclamations) ? find(/(?<![!?])!+$/g) : [];
  return [
    ...report("dash", "dashes", withoutDashes(text, dashes)),
    ...report("semicolon", "semicolons", withoutSemicolons(text, semicolons)),
    ...report(
      "exclamation",
      "exclamation marks",
      exclamations.map((mark) => ({ ...mark, replacement: "." })),
    ),
  ];
}
