import { lineOf, type Token, tokenize } from "@sincerely/english";

/** What forms call a country, beside its name. */
const OTHER_NAMES: Readonly<Record<string, string>> = {
  GB: "UK,Britain,Great Britain,British,England,Scotland,Wales",
  US: "USA,America,American,United States of America",
  CA: "Canadian",
  AU: "Australian",
  IE: "Irish,Republic of Ireland",
  NZ: "NZ",
  AE: "UAE",
  EU: "EU",
};
const LONGEST_NAME = 4;
const LETTERS = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];

function readNames(): ReadonlyMap<string, string> {
  const regions = new Intl.DisplayNames("en", { type: "region", fallback: "none" });
  const codes = LETTERS.flatMap((first) => LETTERS.map((second) => first + second));
  // A country may have two codes, and one of them must stand for both: those above come last, and win.
  const named = [...codes, ...Object.keys(OTHER_NAMES)].flatMap((code) =>
    [regions.of(code) ?? [], OTHER_NAMES[code]?.split(",") ?? []].flat().map((name) => [name, code] as const),
  );
  return new Map(named.map(([name, code]) => [lineOf(tokenize(name)), code]));
}

let names: ReadonlyMap<string, string> | undefined;

/** For each token that is part of a country's name, that country as `#GB`. */
export function countriesIn(tokens: readonly Token[]): (string | undefined)[] {
  names ??= readNames();
  const found = new Array<string | undefined>(tokens.length).fill(undefined);
  for (const [at, { word, text }] of tokens.entries()) {
    if (word === "us" && (text.startsWith("U") || tokens[at - 1]?.word === "the")) found[at] = "#US";
    for (let length = LONGEST_NAME; length > 0 && !found[at]; length--) {
      const code = names.get(lineOf(tokens.slice(at, at + length)));
      if (code) found.fill(`#${code}`, at, at + length);
    }
  }
  return found;
}
