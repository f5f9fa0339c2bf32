// What the bundles leave out is copied into the package, file by file as far as it can be reached. As dependencies,
// Next alone would bring its compiler and its image library, and npm might choose another version than the one that built.

import { readdirSync, realpathSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, resolve } from "node:path";
import { nodeFileTrace } from "@vercel/nft";
import { ROOT } from "../run.mjs";
import { CLI_BUILD, copy, DIST, filesIn, LICENCE_FILE, readJson, WEB_BUILD, withSlashes } from "./files.mjs";

const LEFT_OUT = [
  // Next's image optimiser, which is off.
  /^(@next\/safe-image-optimization.*|sharp|@img\/.+|detect-libc|semver)$/,
  // Next has its own copy to fall back on.
  /^@opentelemetry\/api$/,
  // The local-model runtime, which the user adds.
  /^@huggingface\//,
];
const NEVER_READ = [
  // Next lists these 4 MB for its server, and reads them only to build.
  /\/next\/dist\/server\/(capsize-font-metrics\.json|font-utils\.js)$/,
  // The command imports PGlite, and never requires it.
  /\/@electric-sql\/pglite\/.+\.cjs$/,
];
// Parts of Next that only develop or build.
const NOT_FOLLOWED = [
  /\.(dev|development)\.js$/,
  /\/next\/dist\/compiled\/(webpack|next-devtools)\//,
  /\/next\/dist\/server\/(dev\/next-dev-server|lib\/router-utils\/setup-dev-bundler)\.js$/,
  /\/node_modules\/(@next\/swc-[^/]+|sharp|typescript|@playwright\/test)\//,
];
const LIBRARY_FILE = /^(?<folder>.*\/node_modules\/(?<name>(?:@[^/]+\/)?[^/]+))\/(?<path>.+)$/;

export async function copyLibraries() {
  /** @type {Map<string, string>} */
  const versions = new Map();
  for (const file of new Set([...routeFiles(), ...(await commandFiles()), ...fontFiles(), ...characterMapFiles()])) {
    if (!statSync(file, { throwIfNoEntry: false })?.isFile() || file.endsWith(".map")) continue;
    if (NEVER_READ.some((pattern) => pattern.test(withSlashes(file)))) continue;
    const { folder, name, path } = LIBRARY_FILE.exec(withSlashes(realpathSync(file)))?.groups ?? {};
    if (!folder || !name || !path || LEFT_OUT.some((pattern) => pattern.test(name))) continue;
    if (path.endsWith(".node")) throw new Error(`${name} is native code, which would tie the package to this system.`);

    const { version } = readJson(join(folder, "package.json"));
    if ((versions.get(name) ?? version) !== version) {
      throw new Error(`The package has room for one ${name}, but needs ${versions.get(name)} and ${version}.`);
    }
    versions.set(name, version);
    // Next keeps the licence of each library that it has compiled in beside that library.
    const licences = readdirSync(join(folder, dirname(path)), { withFileTypes: true })
      .filter((entry) => entry.isFile() && LICENCE_FILE.test(entry.name))
      .map((entry) => join(dirname(path), entry.name));
    for (const each of [path, "package.json", ...licences]) {
      copy(join(folder, each), join(DIST, "node_modules", name, each));
    }
  }
}

/** Next's build lists what its renderer and each route can load. */
function routeFiles() {
  const build = join(ROOT, WEB_BUILD);
  const routeLists = filesIn(join(build, "server")).filter((file) => file.endsWith(".nft.json"));
  const lists = [join(build, "next-server.js.nft.json"), ...routeLists.map((file) => join(build, "server", file))];
  return lists.flatMap((list) =>
    readJson(list).files.map((/** @type {string} */ file) => resolve(dirname(list), file)),
  );
}

/** What the command can load, which includes Next's entry point. */
async function commandFiles() {
  const build = join(ROOT, CLI_BUILD);
  const bundles = filesIn(build).flatMap((file) => (file.endsWith(".js") ? join(build, file) : []));
  const next = createRequire(join(ROOT, "apps/web/package.json")).resolve("next");
  const { fileList } = await nodeFileTrace([...bundles, next], {
    base: ROOT,
    analysis: { emitGlobs: false },
    ignore: (file) => NOT_FOLLOWED.some((pattern) => pattern.test(withSlashes(file))),
  });
  return [...fileList].map((file) => join(ROOT, file));
}

/** The faces that PDF export reads, by a path that it makes at run time. */
function fontFiles() {
  const family = join(ROOT, "apps/cli/node_modules/@expo-google-fonts/noto-serif");
  return ["LICENSE_FONT", "400Regular/NotoSerif_400Regular.ttf", "700Bold/NotoSerif_700Bold.ttf"].map((file) =>
    join(family, file),
  );
}

/** The maps that PDF.js reads by name, for Chinese, Japanese and Korean text. */
function characterMapFiles() {
  const folder = join(ROOT, "apps/cli/node_modules/pdfjs-dist/cmaps");
  return readdirSync(folder).map((file) => join(folder, file));
}
