import { findDates, hasDateRange } from "../lines/dates";
import { faceAt, type Line, wordsOf } from "../lines/line";
import { findHeading } from "./headings";
import { isCapitalised, startsWithAction } from "./phrases";

/** Ends a line whose last word the typesetter divided. */
export const SOFT_HYPHEN = "\u00AD";

const OPEN_END =
  /(?:[,&/(\u00AD]|\p{L}-| (?:and|or|of|the|an?|to|for|with|in|on|by|at|from|as|including|using|across))$/u;
const ADDRESS = /^\S*(?:@|:\/\/|\.\p{L}{2})/u;
const OPENS_LOWER = /^\p{Ll}+(?![\p{L}\d])/u;
const NEAR_MARGIN = 0.65;
const FEWEST_FOR_HABIT = 3;
const LABELLED = /^[\p{L} &/]{2,30}: /u;
// No word is spelled like these, so a hyphen before one only divides a word.
const WORD_ENDING =
  /^(?:[st]ions?|\p{L}?ings?|ments?|\p{L}?ed|ly|\p{L}?it(?:y|ies)|\p{L}?[ae]nces?|tures?|[st]ives?|\p{L}?ers?|cal|ations?)\b/u;
// A shorter line was ended on purpose.
const SHORTEST_WRAPPED = 24;
// Wider than the drift between lines of one paragraph, narrower than a marker with its space.
const HANGING_INDENT = 0.7;

/** Joins the lines that a margin broke, so that each bullet and paragraph is one line. */
export function unwrap(lines: readonly Line[], continues = continuesAmong(lines)): Line[] {
  const groups: [Line, ...Line[]][] = [];
  for (const line of lines) {
    const group = groups.at(-1);
    const above = group?.at(-1);
    if (group && above && !line.bullet && !line.startsColumn && continues(above, line, group[0])) group.push(line);
    else groups.push([line]);
  }
  return groups.map((group) => ({
    ...group[0],
    text: group.map(({ text }, index) => leadInto(text, group[index + 1]?.text)).join(""),
  }));
}

function leadInto(text: string, next: string | undefined): string {
  if (text.endsWith(SOFT_HYPHEN)) return text.slice(0, -1);
  if (next === undefined) return text;
  if (!/\S-$/.test(text.slice(-2))) return `${text} `;
  return WORD_ENDING.test(next) ? text.slice(0, -1) : text;
}

function endsInDates(text: string): boolean {
  const dates = findDates(text);
  return dates?.isRange === true && dates.after === "";
}

/** Lower case shows a wrap only after a line that nears the margin, and not from someone who opens lines so anyway. */
function continuesAmong(lines: readonly Line[]) {
  const fresh = lines.filter(({ bullet, text }, at) => {
    const above = lines[at - 1]?.text ?? "";
    return !bullet && text.includes(" ") && (above.length < SHORTEST_WRAPPED || hasDateRange(above));
  });
  const lowered = fresh.filter(({ text }) => OPENS_LOWER.test(text)).length;
  const shunsCapitals = lowered >= FEWEST_FOR_HABIT && lowered * FEWEST_FOR_HABIT >= fresh.length;
  const longest = lines.reduce((most, { text }) => Math.max(most, text.length), 0);
  return (above: Line, line: Line, first: Line) =>
    continuesInResume(above, line, first, !shunsCapitals && above.text.length >= longest * NEAR_MARGIN);
}

function continuesInResume(above: Line, line: Line, first: Line, mayBeWrapped: boolean): boolean {
  if (line.level || above.level || line.text.includes("\t") || Math.abs(line.size - above.size) > 0.05) return false;
  if (above.text.endsWith(SOFT_HYPHEN)) return true;
  if (findHeading(line.text)?.exact && !/^\p{Ll}/u.test(line.text)) return false;
  if (ADDRESS.test(line.text) && !line.text.includes(" ") && !line.text.endsWith(".")) return false;

  const long = above.text.length >= SHORTEST_WRAPPED;
  const lower = OPENS_LOWER.test(line.text);
  const open = OPEN_END.test(above.text.slice(-12));
  const closed = /[.!?:]$/.test(above.text);
  if (line.gap) return long && lower && !closed && (open || above.full);
  if (hasDateRange(line.text) && !lower && !open) return false;
  if (open && (long || lower)) return true;
  if (!first.bullet && endsInDates(above.text) && !/\bI\b/.test(above.text) && !startsWithAction(first.text))
    return false;
  if (first.bullet && line.indent > first.indent + HANGING_INDENT) return long || lower;
  if (closed || above.text.includes("\t") || (!first.bullet && hasDateRange(above.text) && !above.full)) return false;
  if (lower) return (long && mayBeWrapped) || above.full;
  const isProse = !isCapitalised(above.text) && wordsOf(above.text).length > 4;
  const mayBeEntry = isCapitalised(line.text) && !line.text.endsWith(".") && faceAt(line, 0) !== faceAt(above, 0);
  return above.full && isProse && !mayBeEntry && !startsWithAction(line.text) && !LABELLED.test(line.text);
}
