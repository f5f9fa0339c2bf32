import type { Fact } from "@sincerely/core";

const NUMBER_WORDS = "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen".split(
  " ",
);
const NUMBER = `(?:\\d{1,2}|${NUMBER_WORDS.join("|")})`;
const DURATION = new RegExp(
  `\\b(${NUMBER})(?: \\(\\d+\\))?(?: ?(?:-|–|to) ?${NUMBER})?(?: ?\\+| or more| plus)?[ -]?(years?|yrs?|months?)\\b['’]?(?! (?:old|of age|college|degree|university|ago))`,
  "i",
);

/** The least time that a text names ("3-5 years" is 36 months), and the text without it. */
export function readDuration(text: string): { months: number; rest: string } | null {
  const match = DURATION.exec(text);
  if (!match) return null;
  const [whole, count = "", unit = ""] = match;
  const amount = NUMBER_WORDS.indexOf(count.toLowerCase()) + 1 || Number(count);
  return { months: /^m/i.test(unit) ? amount : amount * 12, rest: text.replace(whole, " ") };
}

// A bare year is read as its middle, which neither flatters nor cheats on average.
const MID_YEAR = 6;

function monthOf(date: string | null, now: number): number {
  if (date === "present") return now;
  const [year = Number.NaN, month = MID_YEAR] = date?.split("-").map(Number) ?? [];
  return Math.min(now, year * 12 + month);
}

/** The months that these positions cover, those held at the same time counting once. */
export function monthsWorked(positions: readonly NonNullable<Fact["position"]>[], today: Date): number {
  const now = today.getUTCFullYear() * 12 + today.getUTCMonth() + 1;
  const spans = positions
    .map(({ start, end }) => ({ from: monthOf(start, now), to: monthOf(end, now) + Number(end?.includes("-") ?? 0) }))
    .filter(({ from, to }) => from < to)
    .sort((a, b) => a.from - b.from);
  let total = 0;
  let reached = 0;
  for (const { from, to } of spans) {
    total += Math.max(0, to - Math.max(from, reached));
    reached = Math.max(reached, to);
  }
  return total;
}
