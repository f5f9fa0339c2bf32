import type { Fact } from "@sincerely/core";

// In months. A bare year is read near its middle, which neither flatters nor cheats on average.
const MID_YEAR = 5.4;

/**
 * The months that these positions cover, those held at the same time counting once.
 * At `most`, a job that starts in a bare year starts in January.
 */
export function monthsWorked(
  positions: readonly NonNullable<Fact["position"]>[],
  today: string,
  reading: "likely" | "most",
): number {
  const now = monthOf(today, 0, 0);
  const spans = positions
    .map(({ start, end }) => ({
      from: monthOf(start, 0, reading === "most" ? 0 : MID_YEAR),
      to: end === "present" ? now : Math.min(now, monthOf(end ?? start, 1, MID_YEAR)),
    }))
    .filter(({ from, to }) => from < to)
    .sort((a, b) => a.from - b.from);
  let [total, reached] = [0, 0];
  for (const { from, to } of spans) {
    total += Math.max(0, to - Math.max(from, reached));
    reached = Math.max(reached, to);
  }
  return Math.round(total * 10) / 10;
}

function monthOf(date: string | null, intoMonth: number, intoBareYear: number): number {
  const [year = Number.NaN, month] = date?.split("-").map(Number) ?? [];
  return year * 12 + (month ? month - 1 + intoMonth : intoBareYear);
}
