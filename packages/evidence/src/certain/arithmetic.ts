// Whether a figure is a fair way to state one of the facts', or follows from them.
import type { Figure } from "@sincerely/english";

// How far "about", "over" and "nearly" stretch: "over 40" is fair for 52, and "about 50" for 44.
const ABOUT = 0.15;
const OVER = 2;
const UNDER = 0.75;
// With no such word, 80 is fair for 81, and 40 is not for 36.
const ROUNDED = 0.065;
// Every pair is tried, and no real line has more figures than this.
const MOST_COMBINED = 8;
// Days, weeks, months and quarters in one another.
const PERIODS = [4, 5, 7, 12, 30, 52];

export const isSameKind = (a: Figure, b: Figure): boolean =>
  a.unit === b.unit ? a.currency === b.currency : [a, b].every(({ unit }) => unit === "count" || unit === "year");

/** Whether a figure, with its "about" or "more than", is a fair way to state a value. */
function states({ value, amount, bound, unit }: Figure, actual: number): boolean {
  const gap = Math.abs(value - actual);
  if (gap <= Math.abs(actual) * 1e-9) return true;
  if (unit === "year") return false;
  if (bound === "over") return actual > value * (1 - ABOUT * Number(unit === "percent")) && actual < value * OVER;
  if (bound === "under") return actual < value * (1 + ROUNDED) && actual >= value * UNDER;
  if (bound === "scale") return actual >= value * 1.5 && actual < value * 1000;
  if (bound === "about") return gap <= actual * ABOUT;
  return gap <= actual * ROUNDED && gap <= (lastPlaceOf(amount) * value) / amount / 2;
}

/** 1,000 for 31,000, and 1 for 31. */
function lastPlaceOf(amount: number): number {
  const digits = String(amount);
  return (
    10 **
    (Number.isInteger(amount)
      ? digits.length - digits.replace(/0+$/, "").length
      : digits.indexOf(".") + 1 - digits.length)
  );
}

/** A resume often leaves a unit out, or writes one that a letter does not. */
export const restates = (figure: Figure, source: Figure): boolean =>
  isSameKind(figure, source)
    ? states(figure, source.value)
    : (figure.unit === "count" || source.unit === "count") &&
      figure.unit !== "year" &&
      states({ ...figure, value: figure.amount }, source.amount);

/** Whether a figure is a difference, a sum, a share or a change of period of these. */
export function followsFrom(figure: Figure, sources: readonly Figure[]): boolean {
  const amounts = sources.filter(({ unit }) => unit !== "year").slice(0, MOST_COMBINED);
  const pairs = amounts.flatMap((a, at) => amounts.slice(at + 1).map((b) => [a, b] as const));
  const alike = pairs.filter(([a, b]) => isSameKind(a, b) || a.unit === "count" || b.unit === "count");
  const valuesOf = ([a, b]: readonly [Figure, Figure]) =>
    a.unit === b.unit ? ([a.value, b.value] as const) : ([a.amount, b.amount] as const);
  const percents = amounts.filter(({ unit }) => unit === "percent").map(({ value }) => value);
  if (figure.unit === "percent") {
    const shares = alike.map(valuesOf).flatMap(([a, b]) => [Math.abs(a - b) / a, Math.min(a, b) / Math.max(a, b)]);
    const points = percents.flatMap((a) => [100, ...percents].map((b) => Math.abs(a - b)));
    return [...shares.map((share) => 100 * share), ...points].some(
      (value) => states(figure, value) || Math.abs(value - figure.value) < 1,
    );
  }
  const years = sources
    .filter(({ unit }) => unit === "year")
    .slice(0, MOST_COMBINED)
    .map(({ value }) => value);
  const plain = { ...figure, value: figure.amount };
  const isOwn = (source: Figure) => isSameKind(figure, source);
  return (
    alike
      .map(valuesOf)
      .some(([a, b]) => [Math.abs(a - b), a + b].some((value) => states(figure, value) || states(plain, value))) ||
    years.some((a) => years.some((b) => figure.unit === "time" && a - b === figure.amount)) ||
    (figure.bound !== "exact" || figure.unit === "money"
      ? amounts.some(
          (source) =>
            isOwn(source) &&
            PERIODS.some((times) => states(figure, source.value * times) || states(figure, source.value / times)),
        )
      : false) ||
    pairs.some(([a, b]) => (isOwn(a) || isOwn(b)) && states(plain, a.amount * b.amount))
  );
}
