import { wordsOf } from "../lines/line";
import { isCapitalised, namesEmployer, titleScore } from "./phrases";
import { CITIES, REGION_CODES, REGIONS } from "./words/places";

const POSTCODE = / (?:\d{4,6}(?:-\d{4})?|[A-Z]{1,2}\d[A-Z\d]? ?\d[A-Z][A-Z\d])$/;
const WAY_OF_WORKING = / \((?:remote|hybrid|on-?site)\)$/i;
const METRO_AREA = /^(?:Greater [\p{L} ]{3,25}|[\p{L} -]{3,25} (?:Bay|Metro|Metropolitan)) Area$/u;
const LONGEST_CITY_WORDS = 3;

let countries: ReadonlySet<string> | undefined;

function listCountries(): ReadonlySet<string> {
  const names = new Intl.DisplayNames("en", { type: "region", fallback: "none" });
  const letters = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
  return new Set(letters.flatMap((a) => letters.flatMap((b) => names.of(a + b)?.toLowerCase() ?? [])));
}

const bare = (text: string) => text.replace(WAY_OF_WORKING, "").replace(POSTCODE, "").replaceAll(".", "");
const isCode = (text: string) => REGION_CODES.has(bare(text));
const isKnownCity = (text: string) => CITIES.has(bare(text).toLowerCase()) || METRO_AREA.test(text);

function isRegion(text: string): boolean {
  countries ??= listCountries();
  const name = bare(text).toLowerCase();
  return isCode(text) || REGIONS.has(name) || countries.has(name) || /^(?:\w+ )?\w+shire$/.test(name);
}

function couldBeCity(text: string): boolean {
  const short = wordsOf(text).length <= LONGEST_CITY_WORDS && !/[\d&]/.test(text);
  return short && isCapitalised(text) && !namesEmployer(text) && titleScore(text) === 0;
}

/** Takes the place out of comma-parted pieces: "Acme, Austin, TX, Welder" leaves Acme and Welder. */
export function takePlace(pieces: readonly string[]): { place: string | null; rest: string[] } {
  const isPlaceWord = (piece: string) => isRegion(piece) || isKnownCity(piece);
  const end = pieces.findLastIndex(isPlaceWord) + 1;
  if (end === 0) return { place: null, rest: [...pieces] };
  let start = end - 1;
  while (start > 0 && isPlaceWord(pieces[start - 1] ?? "")) start--;

  const [city, first = ""] = [pieces[start - 1], pieces[start]];
  // In "Nurse, Bupa, Spain" the word before the country is the employer.
  const isOnlyEmployer = start === 2 && titleScore(pieces[0] ?? "") > 0 && (!isCode(first) || first === "UK");
  const lacksCity = !isKnownCity(first) || (isRegion(first) && end - start === 1 && start > 1);
  if (city && lacksCity && couldBeCity(city) && !isOnlyEmployer) start--;
  return { place: pieces.slice(start, end).join(", "), rest: [...pieces.slice(0, start), ...pieces.slice(end)] };
}

export function isPlace(text: string): boolean {
  const { place, rest } = takePlace(text.split(/, ?/));
  return place !== null && rest.length === 0;
}
