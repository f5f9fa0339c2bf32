// `pnpm --filter @sincerely/prose fit-tone FOLDER`: rewrites the weight tables from the ratings in FOLDER.

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fitTable, type Rated } from "../src/style/fitting/fit-table";
import { RECIPES } from "../src/style/fitting/recipes";

const [folder] = process.argv.slice(2);
const files = Object.keys(RECIPES).map((name) => `${name}.jsonl`);
if (!folder || !files.every((file) => existsSync(join(folder, file)))) {
  process.stderr.write(
    `Usage: fit-tone FOLDER\nFOLDER holds ${files.join(" and ")}, with a text and a score a line.\n`,
  );
  process.exit(2);
}

for (const [name, recipe] of Object.entries(RECIPES)) {
  const lines = readFileSync(join(folder, `${name}.jsonl`), "utf8")
    .trim()
    .split("\n");
  const ratings = lines.map((line): Rated => JSON.parse(line));
  const json = `${JSON.stringify(fitTable(ratings, recipe), null, 2)}\n`;
  writeFileSync(new URL(`../src/style/tone/${name}.json`, import.meta.url), json);
  process.stdout.write(`${name}: ${ratings.length} texts, ${Buffer.byteLength(json)} bytes\n`);
}
