import type { Range } from "@sincerely/core";

export type Dates = { start: string; end: string };
type FoundDates = Dates & { isRange: boolean; before: string; after: string };

// Each month in English, German, French, Spanish and Dutch.
const MONTHS = Array.from({ length: 12 }, (_, month) =>
  ["en", "de", "fr", "es", "nl"].map((language) =>
    new Date(Date.UTC(2000, month)).toLocaleString(language, { month: "long", timeZone: "UTC" }).toLowerCase(),
  ),
);

/** From 1 to 12 for a month's name, whole or cut short, and otherwise 0. */
export const monthNumber = (name: string): number =>
  name.length < 3 ? 0 : MONTHS.findIndex((names) => names.some((one) => one.startsWith(name.toLowerCase()))) + 1;

const MONTH = `(?:${[...new Set(MONTHS.flat())].join("|")}|sept|${MONTHS.map(([name = ""]) => name.slice(0, 3)).join("|")})\\.?`;
const SEASON = "(?:spring|summers?|fall|autumn|winter|early|late|mid|q[1-4])";
const YEAR = "(?:19[5-9]\\d|20\\d\\d)";
const MONTH_NUMBER = "(?:1[0-2]|0?[1-9])";
const DAY = "\\d{1,2}(?:st|nd|rd|th)?";
const POINT = [
  `(?:${DAY} )?${MONTH}(?: ${DAY})?[, /-]{0,2}${YEAR}`,
  `${MONTH} ?['’‘]\\d\\d`,
  `${SEASON}(?: of)? ${YEAR}`,
  `(?:\\d{1,2}[./-])?\\d{1,2}[./]${YEAR}`,
  `${MONTH_NUMBER}-${YEAR}`,
  `${YEAR}[./-](?:1[0-2]|0[1-9])(?:[./-][0-3]\\d(?!\\d))?(?![\\d/])`,
  YEAR,
].join("|");
// Alone these could be a day or a score, so they count only in a range.
const SHORT_POINT = `${MONTH_NUMBER}/\\d\\d|${MONTH}[ -]\\d\\d`;
const NOW = "present(?: day)?|current(?:ly)?|now|today|ongoing|(?:till |to )?date|heute|présent|presente|actualidad";
const UNTIL = " ?(?:[-–—−‒~→]{1,2}|(?:up )?to|until|till|through|thru|bis|(?:,|&|and)(?= \\d{4}(?! ?[-–—]))) ?";
const [OPEN, CLOSE] = ["(?<![\\p{L}\\d$£€#/.])", "(?![\\p{L}\\d%+]|[.,]\\d)"];

const RANGE = new RegExp(
  `${OPEN}(?:from )?(${POINT}|${SHORT_POINT}|${MONTH}|${SEASON})${UNTIL}(${POINT}|${SHORT_POINT}|${NOW}|['’]?\\d\\d)${CLOSE}`,
  "iu",
);
const OPEN_RANGE = new RegExp(
  `${OPEN}(?:since (${POINT})${CLOSE}|(${POINT})(?: onwards?| ?[-–—](?=$| ?[\\t)])))`,
  "iu",
);
const SINGLE = new RegExp(`${OPEN}(${POINT})${CLOSE}`, "iu");
const IS_NOW = new RegExp(`^(?:${NOW})$`, "i");

/** "2 years 3 months", which some layouts print beside the dates. */
export const DURATION =
  /^(?:less than a year|\d{1,2} (?:years?|yrs?)(?:,? \d{1,2} (?:months?|mos?))?|\d{1,2} (?:months?|mos?))$/i;

/** The first date range in a text, or else its first date, with the text on either side. */
export function findDates(text: string): FoundDates | null {
  const range = RANGE.exec(text);
  const span = range && readRange(range[1] ?? "", range[2] ?? "");
  if (range && span) return { ...span, isRange: true, ...around(range) };

  const open = OPEN_RANGE.exec(text);
  const match = open ?? SINGLE.exec(text);
  const date = match && readDate(match[1] ?? match[2] ?? "");
  return match && date ? { start: date, end: open ? "present" : date, isRange: open !== null, ...around(match) } : null;
}

export const hasDateRange = (text: string): boolean => findDates(text)?.isRange ?? false;

/** Whether the text holds a date and nothing else. */
export function isDate(text: string): boolean {
  const dates = findDates(text);
  return dates ? !/[\p{L}\d]/u.test(dates.before + dates.after) : IS_NOW.test(text);
}

const around = ({ input, index, 0: found }: RegExpExecArray) => ({
  before: input.slice(0, index),
  after: input.slice(index + found.length),
});

function readRange(from: string, to: string): Dates | null {
  const fromIsDated = /\d\d/.test(from);
  const toIsBareYear = /^\W?\d\d$/.test(to);
  if (!fromIsDated && (toIsBareYear || /^\d{4}$/.test(to))) return null;
  const end = IS_NOW.test(to) ? "present" : readDate(to);
  const start = readDate(fromIsDated ? from : `${from} ${end?.slice(0, 4)}`);
  if (!start || !end) return null;
  // "2021-09" is a month, not a range that ends in 2009.
  if (toIsBareYear && end <= start) return null;
  return { start: !fromIsDated && start > end ? `${Number(start.slice(0, 4)) - 1}${start.slice(4)}` : start, end };
}

/** One date in any spelling as `2021` or `2021-09`. Where day and month could be swapped, only the year. */
export function readDate(text: string): string | null {
  const numbers: string[] = text.match(/\d+/g) ?? [];
  const written = numbers.find((number) => number.length === 4) ?? numbers.at(-1);
  if (!written || (written.length !== 2 && written.length !== 4)) return null;
  const year = written.length === 4 ? written : `${Number(written) < 50 ? 20 : 19}${written}`;
  const named = text
    .match(/\p{L}+/gu)
    ?.map(monthNumber)
    .find(Boolean);
  const month = named || (/^\p{L}/u.test(text) ? undefined : pickMonth(numbers, written));
  return month && month <= 12 ? `${year}-${String(month).padStart(2, "0")}` : year;
}

function pickMonth(numbers: readonly string[], year: string): number | undefined {
  if (year.length === 4 && numbers[0] === year) return Number(numbers[1]);
  const candidates = new Set(
    numbers
      .slice(0, -1)
      .map(Number)
      .filter((number) => number <= 12),
  );
  return candidates.size === 1 ? [...candidates][0] : undefined;
}

// More than any heading has. A list of publications may have hundreds.
const MOST_DATES_A_LINE = 6;

/** Every date and range in a line, with its place. */
export function datesIn(text: string): { at: Range; dates: Dates; isRange: boolean }[] {
  const found: ReturnType<typeof datesIn> = [];
  let rest = text;
  while (found.length < MOST_DATES_A_LINE && /\d\d/.test(rest)) {
    const next = findDates(rest);
    if (!next) break;
    const { start, end, isRange, before, after } = next;
    found.push({ at: { start: before.length, end: rest.length - after.length }, dates: { start, end }, isRange });
    rest = before.padEnd(rest.length - after.length, "_") + after;
  }
  return found.sort((a, b) => a.at.start - b.at.start);
}
