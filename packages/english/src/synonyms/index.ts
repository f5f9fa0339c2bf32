// Words that can stand for one another, from the tightest tie to the loosest: other spellings of a name, near-synonyms,
// paraphrases, and a dictionary's kin. A separate entry point, because the dictionary is large.
import { stemOf } from "../stem";
import { NEAR_SYNONYMS } from "./near-synonyms";
import { ALIASES, PARAPHRASES } from "./paraphrases";

export { isDictionaryWord, isInDictionary, kinOf, namesPeople } from "./dictionary";

/** Looks up the lines of a table that hold a stem. A line is the key of its group. */
function groupsIn(table: string): (stem: string) => readonly string[] {
  const groups = new Map<string, string[]>();
  for (const line of table.trim().split("\n")) {
    for (const stem of new Set(stemsIn(line))) groups.set(stem, [...(groups.get(stem) ?? []), line]);
  }
  return (stem) => groups.get(stem) ?? [];
}

const stemsIn = (line: string) => line.trim().split(" ").map(stemOf);

export const aliasesOf = groupsIn(ALIASES);
export const sensesOf = groupsIn(PARAPHRASES);

const nearGroupsOf = groupsIn(NEAR_SYNONYMS);
export const nearSynonymsOf = (stem: string): string[] => nearGroupsOf(stem).flatMap(stemsIn);
