import { wordSet } from "../words";

const counted = (words: string, valueAt: (index: number) => number) =>
  words.split(" ").map((word, index) => [word, valueAt(index)] as const);

export const NUMBER_WORDS: ReadonlyMap<string, number> = new Map([
  ...counted("zero one two three four five six seven eight nine ten", (index) => index),
  ...counted("eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen", (index) => index + 11),
  ...counted("twenty thirty forty fifty sixty seventy eighty ninety", (index) => (index + 2) * 10),
]);

export const SCALES: ReadonlyMap<string, number> = new Map(
  Object.entries({ dozen: 12, hundred: 100, thousand: 1e3, lakh: 1e5, million: 1e6, crore: 1e7, billion: 1e9 }),
);

/** Scales that count only when written against the digits. */
export const SCALE_LETTERS: ReadonlyMap<string, number> = new Map(
  Object.entries({ k: 1e3, m: 1e6, mm: 1e6, mn: 1e6, b: 1e9, bn: 1e9 }),
);

/** "By half" and "a third", as percentages. */
export const FRACTIONS: ReadonlyMap<string, number> = new Map(
  Object.entries({ half: 50, third: 33.3, thirds: 33.3, quarter: 25, quarters: 25, fifth: 20, fifths: 20 }),
);

/** Verbs that state a change, as percentages. */
export const MULTIPLES: ReadonlyMap<string, number> = new Map(
  Object.entries({
    halved: 50,
    halving: 50,
    doubled: 100,
    doubling: 100,
    tripled: 200,
    tripling: 200,
    quadrupled: 300,
  }),
);

export const CURRENCIES: ReadonlyMap<string, string> = new Map(
  Object.entries({ $: "$", usd: "$", dollar: "$", dollars: "$", "£": "£", gbp: "£", "€": "€", eur: "€", euros: "€" }),
);

const DAY = 86_400;
export const SECONDS_IN_YEAR = 360 * DAY;

/** Seconds in each unit, with months of 30 days so that twelve make a year. */
export const TIME_UNITS: ReadonlyMap<string, number> = new Map(
  Object.entries({
    ms: 0.001,
    millisecond: 0.001,
    sec: 1,
    second: 1,
    min: 60,
    minute: 60,
    hr: 3600,
    hour: 3600,
    day: DAY,
    week: 7 * DAY,
    month: 30 * DAY,
    yr: SECONDS_IN_YEAR,
    year: SECONDS_IN_YEAR,
    decade: 10 * SECONDS_IN_YEAR,
  }),
);

/** What the words before a figure make of it. */
export const BOUNDS = [
  ["over", /\b(?:more than|over|above|at least|upwards of|in excess of)$/],
  ["under", /\b(?:less than|fewer than|under|below|nearly|almost|close to)$/],
  ["about", /\b(?:about|around|roughly|approximately|some)$/],
] as const;

/** Capitalised, but not the name of a skill, an employer or a credential. */
export const CALENDAR_WORDS = wordSet(`
  january february march april may june july august september october november december jan feb mar apr jun jul aug sep
  sept oct nov dec monday tuesday wednesday thursday friday saturday sunday
`);
