import { REGION_CODES, REGIONS, WAYS_OF_WORKING } from "./regions";
import towns from "./towns.json";

const POSTCODE = / (?:\d{4,6}(?:-\d{4})?|[A-Z]{1,2}\d[A-Z\d]?(?: ?\d[A-Z][A-Z\d])?)$/;

let known: { towns: ReadonlySet<string>; regions: ReadonlySet<string> } | undefined;

function listPlaces() {
  const names = new Intl.DisplayNames("en", { type: "region", fallback: "none" });
  const letters = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
  const countries = letters.flatMap((a) => letters.flatMap((b) => names.of(a + b)?.toLowerCase() ?? []));
  return {
    towns: new Set(towns.names.toLowerCase().split(",")),
    regions: new Set([...REGIONS, ...WAYS_OF_WORKING, ...countries]),
  };
}

/** What the gazetteer takes a name for. Many a town is also a surname or a brand. */
export function lookUpPlace(name: string): "town" | "region" | null {
  known ??= listPlaces();
  const bare = name.replace(POSTCODE, "").replaceAll(".", "");
  const lower = bare.toLowerCase();
  if (REGION_CODES.has(bare) || known.regions.has(lower) || lower.endsWith("shire")) return "region";
  return known.towns.has(lower) ? "town" : null;
}

/** A listed place, or anything short followed by a region: "Leeds", "Walla Walla, WA". */
export function isPlace(text: string): boolean {
  const [first = "", ...rest] = text.split(/, ?/);
  if (rest.length === 0) return lookUpPlace(first) !== null;
  return first.split(" ").length <= 3 && rest.every(lookUpPlace) && rest.some((part) => lookUpPlace(part) === "region");
}
