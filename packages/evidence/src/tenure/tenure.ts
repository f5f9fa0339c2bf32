import type { Fact } from "@sincerely/core";

type Place = NonNullable<Fact["position"]>;

// In months. A bare year is read near its middle, which neither flatters nor cheats on average.
const MID_YEAR = 5.4;

/**
 * The months that these positions cover, those held at the same time counting once.
 * At `most`, a job that starts in a bare year starts in January.
 */
export function monthsWorked(positions: readonly Place[], today: string, reading: "likely" | "most"): number {
  const now = monthOf(today, 0, 0);
  const spans = positions
    .map(({ start, end }) => ({
      from: monthOf(start, 0, reading === "most" ? 0 : MID_YEAR),
      to: end === "present" ? now : Math.min(now, monthOf(end ?? start, 1, MID_YEAR)),
    }))
    .filter(({ from, to }) => from < to)
    .sort((a, b) => a.from - b.from);
  return Math.round(monthsCovered(spans) * 10) / 10;
}

/** The whole years that a letter may claim for these positions. A date with no month is taken at its least generous. */
export function yearsIn(positions: readonly Place[], today: string): number {
  const dated = positions.flatMap(({ start, end }) =>
    start && end ? { start, end: end === "present" || end > today ? today : end } : [],
  );
  const spans = dated
    .sort((a, b) => a.start.localeCompare(b.start))
    .map(({ start, end }) => {
      const followsOn = dated.some((other) => other.end === start && other.start !== start);
      return { from: monthOf(start, 0, followsOn ? 0 : 11), to: monthOf(end, 0, 0) };
    });
  return Math.floor(monthsCovered(spans) / 12);
}

/** The spans come in the order of their starts. */
function monthsCovered(spans: readonly { from: number; to: number }[]): number {
  let [total, reached] = [0, 0];
  for (const { from, to } of spans) {
    total += Math.max(0, to - Math.max(from, reached));
    reached = Math.max(reached, to);
  }
  return total;
}

function monthOf(date: string | null, intoMonth: number, intoBareYear: number): number {
  const [year = Number.NaN, month] = date?.split("-").map(Number) ?? [];
  return year * 12 + (month ? month - 1 + intoMonth : intoBareYear);
}
