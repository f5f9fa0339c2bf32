const REFERENCE =
  /\b(?:(?:job|vacancy|requisition|req|posting|position|class) (?:id|code|number|no\.?|#)|ref(?:erence)?\.?(?: (?:number|no\.?|code))?|kennziffer|referenz(?:nummer)?|référence|réf\.?|referencia|vacaturenummer)(?: ?[:#] ?| )#?((?=[A-Z/_-]{0,20}\d)[A-Z\d][A-Z\d/_-]{1,29})(?![\w-])/i;

export const findReference = (text: string): string | null => REFERENCE.exec(text)?.[1] ?? null;

const CLOSING =
  /\b(?:closing date|deadline|closes?|apply (?:by|before)|(?:received|submitted|due|applications?|accepted|open) (?:by|until|no later than)|bewerbungsfrist|bewerbungsschluss|bis zum|date limite|avant le|fecha límite|sluitingsdatum|uiterlijk)\b[:\s]{0,3}([^\n]{0,60})/gi;
// The first letters of each month in English, German, French, Spanish and Dutch.
const MONTHS = [
  "jan|ene",
  "f[eé][bv]",
  "m[aä]r|maa",
  "a[pvb]r",
  "ma[iy]|mei",
  "jun|juin",
  "jul|juil",
  "aug|ao[uû]|ago",
  "sep",
  "o[ck]t",
  "nov",
  "d[eéi][cz]",
].map((start) => new RegExp(`^(?:${start})`, "i"));
const DAY_FIRST =
  /\b(?<day>\d\d?)(?:st|nd|rd|th|er|\.)?[ -](?:of |de )?(?<month>\p{L}{3,10})\.?,?[ -](?:de )?(?<year>20\d\d)\b/u;
const MONTH_FIRST = /(?<month>\p{L}{3,10})\.? (?<day>\d\d?)(?:st|nd|rd|th)?,? (?<year>20\d\d)\b/u;
const ISO = /\b(?<year>20\d\d)-(?<month>\d\d)-(?<day>\d\d)\b/;
const NUMERIC = /\b(\d\d?)([./-])(\d\d?)\2(20\d\d)\b/;

/** The closing date, unless its year is missing or its day and month could be swapped. */
export function findDeadline(text: string): string | null {
  for (const [, after = ""] of text.matchAll(CLOSING)) {
    const date = readDate(after);
    if (date) return date;
  }
  return null;
}

function readDate(text: string): string | null {
  const { day, month = "", year } = (ISO.exec(text) ?? DAY_FIRST.exec(text) ?? MONTH_FIRST.exec(text))?.groups ?? {};
  if (day) return toIso(Number(year), Number(month) || MONTHS.findIndex((name) => name.test(month)) + 1, Number(day));
  const [, first, separator, second, fullYear] = NUMERIC.exec(text) ?? [];
  const dayFirst = toIso(Number(fullYear), Number(second), Number(first));
  // Dates with dots are written day first wherever they are used.
  const monthFirst = separator === "." ? null : toIso(Number(fullYear), Number(first), Number(second));
  return dayFirst && monthFirst && dayFirst !== monthFirst ? null : (dayFirst ?? monthFirst);
}

function toIso(year: number, month: number, day: number): string | null {
  const date = new Date(Date.UTC(year, month - 1, day));
  return date.getUTCMonth() === month - 1 && date.getUTCDate() === day ? date.toISOString().slice(0, 10) : null;
}
