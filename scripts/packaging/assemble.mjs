import { readdirSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, relative, resolve } from "node:path";
import { ROOT } from "../run.mjs";
import { CLI_BUILD, copy, DIST, filesIn, rewrite, WEB_BUILD, withSlashes } from "./files.mjs";
import { copyLibraries } from "./libraries.mjs";
import { thirdPartyNotices } from "./notices.mjs";

// The rest of the top level is caches, types and the build's own records.
const WEB_FILES = /^(server\/|static\/|BUILD_ID$|[^/]+\.json$)/;
const NOT_FOR_RUNNING = /\.map$|\.nft\.json$|^server\/route-cache\//;
const HARPER_WASM = "harper_wasm_slim_bg";

/** The result holds no link, no native binary and no path of this computer, so it runs wherever Node does. */
export async function assemble() {
  rmSync(DIST, { recursive: true, force: true });
  copyBuild(CLI_BUILD, () => true);
  copyBuild(WEB_BUILD, (file) => WEB_FILES.test(file) && !NOT_FOR_RUNNING.test(file));
  await copyLibraries();
  nameExternalsPlainly();
  forgetBuildFolder();
  shareHarperBinary();
  compactNext();
  writeFileSync(join(DIST, "THIRD-PARTY-NOTICES.txt"), thirdPartyNotices());
}

/**
 * @param {string} build
 * @param {(file: string) => boolean} isWanted
 */
function copyBuild(build, isWanted) {
  for (const file of filesIn(join(ROOT, build)).filter(isWanted)) {
    copy(join(ROOT, build, file), join(DIST, build, file));
  }
}

/** Turbopack imports an external package through a link named `NAME-HASH`, and a tarball cannot hold links. */
function nameExternalsPlainly() {
  const links = join(ROOT, WEB_BUILD, "node_modules");
  const aliases = readdirSync(links).flatMap((name) =>
    name.startsWith("@") ? readdirSync(join(links, name)).map((inScope) => `${name}/${inScope}`) : name,
  );
  const server = join(DIST, WEB_BUILD, "server");
  for (const file of filesIn(server).filter((name) => name.endsWith(".js"))) {
    rewrite(join(server, file), (code) =>
      aliases.reduce((text, alias) => text.replaceAll(alias, alias.replace(/-[0-9a-f]+$/, "")), code),
    );
  }
}

/** Next records where it built, but has no use for that when serving. */
function forgetBuildFolder() {
  const root = resolve(ROOT);
  rewrite(join(DIST, WEB_BUILD, "required-server-files.json"), (json) =>
    JSON.stringify(JSON.parse(json), (_key, value) =>
      typeof value === "string" && value.startsWith(root) ? `.${withSlashes(value.slice(root.length))}` : value,
    ),
  );
}

/** Harper's WebAssembly is the largest file by far. The server reads the copy that is there for browsers. */
function shareHarperBinary() {
  const media = join(DIST, WEB_BUILD, "static", "media");
  const forBrowsers = readdirSync(media).find((name) => name.startsWith(HARPER_WASM));
  if (!forBrowsers) throw new Error(`The web build has no ${HARPER_WASM} in ${media}.`);
  const loader = join(DIST, "node_modules", "harper.js", "dist", "slimBinary.js");
  const shared = withSlashes(relative(dirname(loader), join(media, forBrowsers)));
  rewrite(
    loader,
    (code) => `// Changed for Sincerely: the binary's path.\n${code.replace(`${HARPER_WASM}.wasm`, shared)}`,
  );
  rmSync(join(dirname(loader), `${HARPER_WASM}.wasm`), { force: true });
}

/** Half of Next's own server is comments and indentation. Names and licence notices stay. */
function compactNext() {
  const { transformSync } = createRequire(join(ROOT, "apps/cli/package.json"))("esbuild");
  const next = join(DIST, "node_modules", "next", "dist");
  for (const file of filesIn(next).filter((name) => name.endsWith(".js") && !name.startsWith("compiled/"))) {
    rewrite(join(next, file), (code) => transformSync(code, { minifyWhitespace: true, lineLimit: 200 }).code);
  }
}
