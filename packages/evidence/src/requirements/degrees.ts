/** Lowest first. Abbreviations are matched by case, so that "ms" and "as" are not degrees. */
const LEVELS: readonly (readonly RegExp[])[] = [
  [/\b(?:high|secondary)[- ]school\b/i, /\bGED\b/],
  [
    /\bassociate(?:['’]?s)? (?:degree|of|in)\b|\bassociate['’]s|\bfoundation degree|\b(?:two|2)-year (?:college )?degree/i,
    /\b(?:A\.A\.|A\.S\.|AAS\b|ADN\b|HND\b)/,
  ],
  [
    /\bbachelor|\bundergraduate degree|\b(?:four|4)-year (?:college|degree|university)/i,
    /\bB\.?(?:A|S|Sc|SC|Eng|Ed|FA|BA|SN|SW|Com|Tech)\b|\bLLB\b/,
  ],
  [
    /\bmaster(?:['’]s|s\b| of (?:science|arts|business|education|engineering|public|social|fine))|\b(?:post-?graduate|graduate degree|advanced degree)/i,
    /\bM\.?(?:Sc|SC|Eng|Ed|FA|BA|SN|SW|PH|Phil)\b|(?<!, )\bM\.?[AS]\b(?! (?:Office|Excel|Word|Project|SQL|Teams))|\bLLM in\b/,
  ],
  [/\bdoctora(?:te|l)\b|\bdoctor of\b|\bph\.? ?d\b/i, /\b(?:DPhil|EdD|DNP)\b/],
];
const BACHELOR = 2;
const ANY_DEGREE = /\bdegree\b(?! of)/i;
const UNFINISHED =
  /\b(?:expected|anticipated|in progress|studying|towards?|candidate|incomplete|did not|no degree|present)\b/i;

function levelsIn(text: string): number[] {
  const levels = LEVELS.flatMap((patterns, level) => (patterns.some((pattern) => pattern.test(text)) ? [level] : []));
  return levels.length || !ANY_DEGREE.test(text) ? levels : [BACHELOR];
}

/** The lowest degree that a requirement accepts, and the subjects it names. Null when it asks for none. */
export function readDegree(requirement: string): { level: number; subjects: string } | null {
  const [level] = levelsIn(requirement);
  if (level === undefined) return null;
  const subjects =
    /\b(?:in|of(?! (?:science|arts)\b)) (.+)/i.exec(requirement)?.[1] ?? /(\w+) degree/.exec(requirement)?.[1] ?? "";
  const general =
    /\bany\b/i.test(subjects) ||
    /^(?:s|an?|college|university|year|level|good)$/i.test(subjects) ||
    levelsIn(`${subjects.split(/[ ,]/)[0]}`).length > 0 ||
    /^associate$/i.test(subjects);
  return { level, subjects: general ? "" : subjects.replace(/\b(?:from|with|plus|and \d)\b.*/, "") };
}

/** Whether the line shows a finished degree of this level or a higher one. */
export const holdsDegree = (line: string, level: number): boolean =>
  !UNFINISHED.test(line) && levelsIn(line).some((held) => held >= level);
