// Places and firms that the pools lack, put together from the names of people.

import type { Random } from "@sincerely/labelling/fitting";
import type { Pools } from "../../corpus/content";

const REGIONS = new Intl.DisplayNames("en", { type: "region" });

/** A town that no gazetteer has, as most are. */
export function farPlace({ pick, chance }: Random, { people, places }: Pools): string {
  const town =
    pick(["", "", "San ", "Port ", "New ", "Santa ", `${pick(people).split(" ")[0]} `]) +
    pick(people).split(" ").at(-1);
  const country = REGIONS.of(
    pick(["BR", "IN", "NG", "PH", "US", "GB", "CA", "DE", "ES", "ZA", "MX", "JM", "KE", "AU"]),
  );
  return [
    town,
    ...(chance(0.5) ? [pick(places).split(", ").at(-1)] : []),
    chance(0.6) ? country : pick(["TX", "OH", "WA", "ON", "NSW"]),
  ].join(", ");
}

export const street = ({ pick, between }: Random, { people }: Pools) =>
  `${between(1, 900)} ${pick([pick(people).split(" ").at(-1), "Main", "Park", "Industrial", "Hospital", "Commerce"])} ${pick(["Street", "Road", "Ave", "Lane", "Plaza", "Drive", "Way", "Blvd", "Loop"])}`;

export function partnership({ pick }: Random, { people }: Pools): string {
  const [first, second, third] = [0, 1, 2].map(() => pick(people).split(" ").at(-1));
  return `${first}, ${second} ${pick(["&", "&", "and"])} ${pick([third, third, "Co.", "Partners"])}${pick(["", " LLP", " LLP", ", P.C.", " Ltd"])}`;
}
