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
