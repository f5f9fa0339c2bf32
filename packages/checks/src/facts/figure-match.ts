import type { Figure } from "@sincerely/english";

// How far "about", "over" and "nearly" stretch: "over 40" is fair for 52, and "about 50" for 46.
const ABOUT = 0.12;
const OVER = 2;
const UNDER = 0.75;

export const isSameKind = (a: Figure, b: Figure): boolean =>
  a.unit === b.unit ? a.currency === b.currency : [a, b].every(({ unit }) => unit === "count" || unit === "year");

/** Whether a figure, with its "about" or "more than", is a fair way to state a value. */
function states({ value, bound }: Figure, actual: number): boolean {
  if (Math.abs(value - actual) <= Math.abs(actual) * 1e-9) return true;
  if (bound === "over") return actual > value && actual < value * OVER;
  if (bound === "under") return actual < value && actual >= value * UNDER;
  if (bound === "scale") return actual >= value * 1.5 && actual < value * 1000;
  return bound === "about" && Math.abs(value - actual) <= actual * ABOUT;
}

export const restates = (figure: Figure, source: Figure): boolean =>
  (isSameKind(figure, source) || (figure.unit === "count" && source.unit === "money" && figure.value >= 1000)) &&
  states(figure, source.value);

/** The same bare number: "it took 5 days, and now takes 2". */
export const abbreviates = (figure: Figure, source: Figure): boolean =>
  figure.unit === "count" && source.unit === "time" && figure.amount === source.amount;

/** Whether a figure is the difference or the change between two neighbouring figures of a fact. */
export function followsFrom(figure: Figure, sources: readonly Figure[]): boolean {
  return sources.some((before, index) => {
    const after = sources[index + 1];
    if (!after || !isSameKind(before, after) || before.unit === "year") return false;
    const difference = Math.abs(after.value - before.value);
    if (figure.unit !== "percent") return isSameKind(figure, before) && states(figure, difference);
    const change = (100 * difference) / before.value;
    return (
      states(figure, change) ||
      Math.abs(change - figure.value) < 1 ||
      (before.unit === "percent" && states(figure, difference))
    );
  });
}
