import { readFileSync } from "node:fs";
import { join } from "node:path";
import { NUDGE_IDS } from "@sincerely/prose";
import type { Surface } from "./surface";
import { filesUnder, packageFolders } from "./workspace";

export const readRules = (): Surface => ({ "Problem.rule": ruleIds() });

/** No list of them is exported, so this finds the places that give one. Harper's ids are Harper's to name. */
function ruleIds(): string[] {
  const given =
    /(?<=\brule: "|(?:Problem|problemOn|proposal)\(\w+, [^"\n]+(?:"spelling" : )?")[a-z-]+(?=")|[a-z-]+(?="?: \["(?:fact|form|voice)")/g;
  const found = packageFolders()
    .flatMap((folder) => filesUnder(join(folder, "src")).map((file) => join(folder, "src", file)))
    .filter((file) => file.endsWith(".ts") && !/\.test\.|\btesting\b|\bgates\b/.test(file))
    .flatMap((file) => readFileSync(file, "utf8").match(given) ?? []);
  return [...found, ...NUDGE_IDS.map((id) => `ask-${id}`)];
}
