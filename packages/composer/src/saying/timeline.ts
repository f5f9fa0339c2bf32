import type { Fact } from "@sincerely/core";

type Place = NonNullable<Fact["position"]>;

export const isCurrent = ({ end }: Place, today: string): boolean =>
  end === "present" || (end !== null && end > today.slice(0, end.length));

export const samePlace = (a: Place | null, b: Place | null): boolean =>
  a?.employer === b?.employer && a?.title === b?.title && a?.start === b?.start;

/** The position that ends last, and of those the first on the resume. */
export function latestPlace(facts: readonly Fact[]): Place | null {
  const places = facts.flatMap(({ position }) => position ?? []);
  return places.reduce<Place | null>(
    (latest, place) => (!latest || (latest.end && (place.end ?? "") > latest.end) ? place : latest),
    null,
  );
}

export const yearsSince = ({ end }: Place, today: string): number =>
  Math.max(0, Number.parseInt(today, 10) - Number.parseInt(end ?? "", 10) || 0);

const MONTHS_IN_YEAR = 12;

/** Whole years in these positions, overlaps counted once. A date with no month is taken at its least generous. */
export function yearsIn(places: readonly Place[], today: string): number {
  const monthOf = (date: string, unknown: number) =>
    Number(date.slice(0, 4)) * MONTHS_IN_YEAR + (Number(date.slice(5, 7)) || unknown);
  const dated = places.flatMap(({ start, end }) =>
    start && end ? { start, end: end === "present" || end > today ? today : end } : [],
  );
  let [months, reached] = [0, 0];
  for (const { start, end } of dated.sort((a, b) => a.start.localeCompare(b.start))) {
    const followsOn = dated.some((other) => other.end === start && other.start !== start);
    const from = Math.max(reached, monthOf(start, followsOn ? 1 : MONTHS_IN_YEAR));
    reached = Math.max(reached, monthOf(end, 1));
    months += Math.max(0, reached - from);
  }
  return Math.floor(months / MONTHS_IN_YEAR);
}
