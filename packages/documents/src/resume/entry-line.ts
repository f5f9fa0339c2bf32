import { type Dates, DURATION, findDates } from "../lines/dates";
import { type Line, wordsOf } from "../lines/line";
import { LINK } from "./contact";
import { isCapitalised, lowerWords, namesEmployer, startsWithAction, titleScore } from "./phrases";
import { isPlace, takePlace } from "./places";
import { REGION_CODES } from "./words/places";
import { EMPLOYMENT_TERMS, LEGAL_FORMS } from "./words/roles";

/** A title, an employer or both, as its comma-parted pieces. `role` is set where the wording says which. */
export type Name = { pieces: string[]; role: "title" | "employer" | null };

/** What one line above a position's achievements holds. */
export type EntryLine = {
  line: Line;
  names: Name[];
  dates: Dates | null;
  place: string | null;
  /** A grade, the terms of employment, a link. */
  details: string[];
  /** Prose that runs on after the dates. */
  story: string | null;
};

const SEPARATOR = /\t| ?[|•·—] ?| (?:–|-{1,2}|\/{1,2}) |; /;
const LABEL =
  /^(?:(job title|title|position(?: held)?|role|designation|post held)|((?:employer|company|organi[sz]ation)(?: name)?)|dates?|period|duration|location)(?: ?:\s?|$)/i;
const BRACKETS = / ?[([]([^()[\]]{0,80})[)\]]/g;
const SHORT_FORM_END = /\b(?:inc|ltd|co|corp|llc|jr|sr|bros|dept|\p{L})\.$/iu;
const NO_JOB =
  /\b(?:award|prize|winner|of the|club|committee|project|programm?e?|campaign|migration|rollout|course|certifi\w+|scholarship)s?\b/i;
const LONGEST = { line: 220, nameWords: 10, uncapitalisedWords: 5 };

/** Reads a line as part of a position's heading, or gives null if it reads as an achievement. */
export function readEntryLine(line: Line): EntryLine | null {
  const { head, story } = splitOffStory(line.text);
  if (head.length > LONGEST.line || startsWithAction(head)) return null;
  const found = findDates(head);
  // "Employee of the Year 2019" has a year in it; "Cashier, 2019" is dated.
  const dated =
    found && (found.isRange || /(?:^|[\t,|(·–—-] ?)$/.test(found.before) || /\D/.test(found.start)) ? found : null;
  if (head.endsWith(".") && !dated && !SHORT_FORM_END.test(head)) return null;

  const entry: EntryLine = {
    line,
    names: [],
    dates: dated && { start: dated.start, end: dated.end },
    place: null,
    details: [],
    story,
  };
  const undated = dated ? `${dated.before}\t${dated.after}` : head;
  const unbracketed = undated.replace(BRACKETS, (_, inside: string) => {
    readAside(trimMarks(inside.replace("\t", " ")), entry);
    return inside.includes("\t") ? "\t" : "";
  });
  for (const segment of unbracketed.split(SEPARATOR)) readSegment(trimMarks(segment), entry);
  return isPlausible(entry, dated?.isRange ?? false) ? entry : null;
}

/** "Cashier, Aldi (2019-2021): Ran the tills" has its achievements on the same line. */
function splitOffStory(text: string): { head: string; story: string | null } {
  const dates = findDates(text.slice(0, LONGEST.line));
  if (!dates?.isRange) return { head: text, story: null };
  const from = Math.min(text.length, LONGEST.line) - dates.after.length;
  const breaks = text.slice(from, LONGEST.line).matchAll(/[.:] | [-–—] |\t/g);
  for (const { index, 0: mark } of breaks) {
    const [head, story] = [text.slice(0, from + index), text.slice(from + index + mark.length)];
    const [opening = ""] = story.split(SEPARATOR);
    const isStory =
      startsWithAction(story) || (wordsOf(opening).length > 4 && !isCapitalised(opening) && titleScore(opening) < 2);
    if (isStory && /\p{L}/u.test(dates.before + text.slice(from, from + index))) return { head, story };
  }
  return { head: text, story: null };
}

const trimMarks = (text: string) => text.replace(/^[\s,:.–—-]+|[\s,:–—-]+$/g, "");

function readAside(text: string, entry: EntryLine): void {
  if (!text || DURATION.test(text)) return;
  if (!entry.place && isPlace(text)) entry.place = text;
  else entry.details.push(text);
}

function readSegment(segment: string, entry: EntryLine): void {
  const label = LABEL.exec(segment);
  const text = segment.slice(label?.[0].length ?? 0);
  const isLink = LINK.exec(text)?.[0] === text && /\/|^www/.test(text);
  if (isLink || DURATION.test(text) || EMPLOYMENT_TERMS.test(text)) {
    readAside(text, entry);
    return;
  }
  const sides = text.split(": ");
  if (entry.dates && sides.length === 2 && sides.every(isCapitalised)) {
    for (const side of sides) readName(side, null, entry);
    return;
  }
  const [, title, employer] = /^(.+?) (?:at|@|with) (.+)$/.exec(text) ?? splitAtFor(text, entry) ?? [];
  if (title && employer && !namesEmployer(title) && (titleScore(title) > 0 || !text.includes(" with "))) {
    readName(title, "title", entry);
    readName(
      employer.replace(/ in (.+)$/, (whole, place: string) => (isPlace(place) ? `, ${place}` : whole)),
      "employer",
      entry,
    );
  } else {
    readName(text, (label?.[1] && "title") || (label?.[2] && "employer") || null, entry);
  }
}

/** "Driver for Hale Foods, 2019-2021", but not "Hale Foods | Manager for Europe". */
function splitAtFor(text: string, { names, dates, line }: EntryLine): RegExpExecArray | null {
  const match = dates && names.length === 0 ? /^([^,]+?) for (\p{Lu}[^,]+)$/u.exec(text) : null;
  const isWholeLine = !/[\t|•·—]/.test(line.text);
  return match && isWholeLine && titleScore(match[1] ?? "") === 2 && !isPlace(match[2] ?? "") ? match : null;
}

function readName(text: string, role: Name["role"], entry: EntryLine): void {
  const pieces: string[] = [];
  for (const piece of text.split(", ").filter((piece) => /[\p{L}\d]/u.test(piece))) {
    const isLegalForm = pieces.length > 0 && LEGAL_FORMS.has(lowerWords(piece).join("")) && !REGION_CODES.has(piece);
    if (EMPLOYMENT_TERMS.test(piece)) entry.details.push(piece);
    else pieces.push(isLegalForm ? `${pieces.pop()}, ${piece}` : piece);
  }
  const { place, rest } = takePlace(pieces);
  if (place) entry.place = entry.place ? `${entry.place}, ${place}` : place;
  if (rest.length > 0) entry.names.push({ pieces: rest, role });
}

function isPlausible({ line, names, dates, details }: EntryLine, hasRange: boolean): boolean {
  const pieces = names.flatMap((name) => name.pieces);
  if (pieces.some((piece) => wordsOf(piece).length > LONGEST.nameWords || (!dates && /: |:$/.test(piece))))
    return false;
  const isShort = (piece: string) => wordsOf(piece).length <= LONGEST.uncapitalisedWords;
  const isJob = (piece: string) => isShort(piece) && titleScore(piece) === 2;
  const isNamed = (piece: string) =>
    isCapitalised(piece) || isJob(piece) || !/\p{L}{2}/u.test(piece) || /^self[- ]employed$/i.test(piece);
  if (line.bullet) {
    // No list has every title. Two names closed by a span of dates are a job unless they name an honour or a task.
    const isPair =
      pieces.length > 1 && pieces.slice(0, 2).every(isShort) && !pieces.some((piece) => NO_JOB.test(piece));
    return hasRange && (pieces.some(isJob) || isPair) && pieces.every(isNamed);
  }
  if (hasRange || line.level > 0) return pieces.every((piece) => isShort(piece) || isNamed(piece));
  return pieces.every(isNamed) && (details.every(isShort) || pieces.some(isJob));
}
