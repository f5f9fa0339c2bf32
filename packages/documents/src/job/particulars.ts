import { monthNumber } from "../lines/dates";

const REFERENCE =
  /\b(?:(?:job|vacancy|requisition|req|posting|position|class) (?:id|code|number|no\.?|#)|ref(?:erence)?\.?(?: (?:number|no\.?|code))?|kennziffer|referenz(?:nummer)?|référence|réf\.?|referencia|vacaturenummer)(?: ?[:#]\s?|\s)#?((?=[A-Z/_-]{0,20}\d)[A-Z\d][A-Z\d/_-]{1,29})(?![\w-])/i;

export const findReference = (text: string): string | null => REFERENCE.exec(text)?.[1] ?? null;

const CLOSING =
  /\b(?:closing date|deadline|closes?|apply (?:by|before)|(?:received|submitted|due|applications?|accepted|open) (?:by|until|no later than)|bewerbungsfrist|bewerbungsschluss|bis zum|date limite|avant le|fecha límite|sluitingsdatum|uiterlijk)\b[:\s]{0,3}([^\n]{0,60})/gi;
const DAY_FIRST =
  /\b(?<day>\d\d?)(?:st|nd|rd|th|er|\.)?[ -](?:of |de )?(?<month>\p{L}{3,10})(?:\.?,?[ -](?:de )?(?<year>20\d\d))?\b/gu;
const MONTH_FIRST = /(?<month>\p{L}{3,10})\.? (?<day>\d\d?)(?:st|nd|rd|th)?(?:,? (?<year>20\d\d))?\b(?![:.]\d)/gu;
const ISO = /\b(?<year>20\d\d)-(?<month>\d\d)-(?<day>\d\d)\b/g;
const NUMERIC = /\b(\d\d?)([./-])(\d\d?)\2(20\d\d)\b/;

/** The closing date, unless its day and month could be swapped. */
export function findDeadline(text: string, today: string): string | null {
  for (const [, after = ""] of text.matchAll(CLOSING)) {
    const date = readClosingDate(after, today);
    if (date) return date;
  }
  return null;
}

// A post may still be up some weeks after it closed. Any earlier, and the date means next year.
const DAYS_STILL_UP = 60;

function readClosingDate(text: string, today: string): string | null {
  const earliest = new Date(Date.parse(today) - DAYS_STILL_UP * 86_400_000).toISOString().slice(0, 10);
  const [named] = [ISO, DAY_FIRST, MONTH_FIRST]
    .flatMap((pattern) => [...text.matchAll(pattern)])
    .map(({ index, groups: { day, month = "", year } = {} }) => ({
      index,
      day: Number(day),
      month: Number(month) || monthNumber(month),
      year,
    }))
    .filter(({ month }) => month > 0)
    .sort((a, b) => a.index - b.index);
  const numeric = NUMERIC.exec(text);
  // A later date is that of the interviews or the start.
  if (named && !(numeric && numeric.index < named.index)) {
    const years = named.year ? [Number(named.year)] : [0, 1].map((ahead) => Number(earliest.slice(0, 4)) + ahead);
    const dates = years.flatMap((year) => toIso(year, named.month, named.day) ?? []);
    return dates.find((date) => named.year || date >= earliest) ?? null;
  }
  const [, first, separator, second, fullYear] = numeric ?? [];
  const dayFirst = toIso(Number(fullYear), Number(second), Number(first));
  // Dates with dots are written day first wherever they are used.
  const monthFirst = separator === "." ? null : toIso(Number(fullYear), Number(first), Number(second));
  return dayFirst && monthFirst && dayFirst !== monthFirst ? null : (dayFirst ?? monthFirst);
}

function toIso(year: number, month: number, day: number): string | null {
  const date = new Date(Date.UTC(year, month - 1, day));
  return date.getUTCMonth() === month - 1 && date.getUTCDate() === day ? date.toISOString().slice(0, 10) : null;
}
