import { existsSync, readdirSync, readFileSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { ROOT } from "../run.mjs";
import { LICENCE_FILE, readJson } from "./files.mjs";

const RULE = `\n\n${"=".repeat(80)}\n\n`;
const INTRODUCTION =
  "Sincerely includes the data below, and code or fonts from the libraries that follow it. Libraries compiled into Next.js have their licences beside them, in node_modules/next/dist/compiled.";

/** @param {string} file */
const read = (file) => readFileSync(resolve(ROOT, file), "utf8").trim();

export function thirdPartyNotices() {
  // Tailwind is only a tool of the build, but its base styles end up in the pages.
  const folders = dependenciesOf([join(ROOT, "apps/cli"), join(ROOT, "apps/web/node_modules/tailwindcss")]);
  const libraries = new Set(folders.flatMap(libraryNotice).sort());
  return `${[INTRODUCTION, ...dataNotices(), ...libraries].join(RULE)}\n`;
}

function dataNotices() {
  const toneCredit = (/** @type {string} */ name) =>
    `Weights for ${name}\n\n${readJson(join(ROOT, `packages/prose/src/style/tone/${name}.json`)).credit}`;
  return [
    `WordNet\n\n${read("packages/english/src/synonyms/wordnet-license.txt")}`,
    `SCOWL\n\n${read("packages/proofread/src/spelling/SCOWL-NOTICE.txt")}`,
    `Towns\n\n${readJson(join(ROOT, "packages/documents/src/names/towns.json")).credit}`,
    "SUBTLEX-US\n\nCommon words are ordered by its counts, by Marc Brysbaert and Boris New (2009).",
    `libmagic, inside wasmagic\n\n${read("apps/cli/node_modules/wasmagic/dist/libmagic.LICENSE")}`,
    `Adobe's character maps, inside pdfjs-dist\n\n${read("apps/cli/node_modules/pdfjs-dist/cmaps/LICENSE")}`,
    toneCredit("formality"),
    toneCredit("politeness"),
  ];
}

/**
 * The folders given, and those of all that they depend on.
 * @param {string[]} starts
 */
function dependenciesOf(starts) {
  const found = new Set(starts.map((folder) => realpathSync(folder)));
  for (const folder of found) {
    const manifest = join(folder, "package.json");
    const places = createRequire(manifest).resolve.paths("any") ?? [];
    for (const name of Object.keys(readJson(manifest).dependencies ?? {})) {
      const installed = places.map((place) => join(place, name)).find((path) => existsSync(path));
      if (installed) found.add(realpathSync(installed));
    }
  }
  return [...found];
}

/** @param {string} folder */
function libraryNotice(folder) {
  const { name, version, license, author } = readJson(join(folder, "package.json"));
  if (name.startsWith("@sincerely/")) return [];
  const texts = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && LICENCE_FILE.test(entry.name))
    .map((entry) => read(join(folder, entry.name)));
  const byline = author ? `, by ${author.name ?? author}` : "";
  return [[`${name} ${version} (${license ?? "see below"})${byline}`, ...texts].join("\n\n")];
}
