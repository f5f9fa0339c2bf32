// Everything here runs before anything is installed, so it uses only Node and npm.

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { requireSupportedNode } from "./node-version.mjs";
import { ROOT, run } from "./run.mjs";

/** @type {{ packageManager: string }} */
const manifest = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));

// The pinned pnpm is kept inside the checkout, so nothing is installed globally.
const TOOLS = join(ROOT, ".tools");
const INSTALL_ADVICE = "Installing failed. If the cause above is your connection or disk, mend that and run it again.";

/** Installs and builds whatever is missing or out of date. Returns an environment with the tools on its PATH. */
export async function prepare() {
  requireSupportedNode();
  const env = withOnPath([await installPnpm(), join(ROOT, "node_modules", ".bin")]);
  await unlessDone(join(ROOT, "node_modules", ".installed"), dependenciesDigest(), () =>
    run("pnpm install --frozen-lockfile", { env, advice: INSTALL_ADVICE }),
  );
  await run("turbo run build --output-logs=new-only", { env, advice: "Building failed. The cause is above." });
  return env;
}

/** Returns the folder of the native program. Its own launcher needs an install script, which npm may be set to block. */
async function installPnpm() {
  await unlessDone(join(TOOLS, "installed"), manifest.packageManager, async () => {
    process.stdout.write("Setting up Sincerely. The first time takes a few minutes.\n");
    mkdirSync(TOOLS, { recursive: true });
    const flags = "--ignore-scripts --include=optional --no-save --no-audit --no-fund --loglevel=error";
    await run(`npm install ${manifest.packageManager} ${flags} --prefix`, { args: [TOOLS], advice: INSTALL_ADVICE });
  });
  const { resolveInstalledBinary } = await import(
    pathToFileURL(join(TOOLS, "node_modules/pnpm/native-binary.mjs")).href
  );
  return dirname(resolveInstalledBinary());
}

/** @param {string[]} binFolders */
function withOnPath(binFolders) {
  // Windows spells it "Path".
  const pathName = Object.keys(process.env).find((name) => name.toUpperCase() === "PATH") ?? "PATH";
  return {
    ...process.env,
    [pathName]: [...binFolders, process.env.PATH].join(delimiter),
    NEXT_TELEMETRY_DISABLED: "1",
    TURBO_TELEMETRY_DISABLED: "1",
  };
}

function dependenciesDigest() {
  const digest = createHash("sha256").update(`${process.platform} ${process.arch}`);
  for (const file of ["pnpm-lock.yaml", "pnpm-workspace.yaml"]) digest.update(readFileSync(join(ROOT, file)));
  return digest.digest("hex");
}

/**
 * The stamp is written last, so an interrupted step is done again.
 * @param {string} stampFile
 * @param {string} stamp
 * @param {() => Promise<void>} step
 */
async function unlessDone(stampFile, stamp, step) {
  if (existsSync(stampFile) && readFileSync(stampFile, "utf8") === stamp) return;
  await step();
  writeFileSync(stampFile, stamp);
}
