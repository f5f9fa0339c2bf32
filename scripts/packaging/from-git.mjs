// The `prepare` script. Every install runs it, but it has work only when npm installs Sincerely from a git URL.
// npm then clones the repository, runs `npm install` in the clone, runs this once more, and packs the clone.

import { existsSync, mkdirSync, realpathSync, rmSync, unlinkSync } from "node:fs";
import { basename, join } from "node:path";
import { ROOT } from "../run.mjs";
import { buildPackage } from "./build-package.mjs";

const { npm_package_resolved, npm_config_global_prefix = "", _PACOTE_NO_PREPARE_: isInnerInstall } = process.env;

if (basename(ROOT).startsWith("git-clone") && npm_package_resolved && !isInnerInstall) {
  undoGlobalLink();
  // What npm installed follows no lockfile.
  rmSync(join(ROOT, "node_modules"), { recursive: true, force: true });
  await buildPackage();
}

/**
 * The inner install inherits `--global`, and so puts a link to the clone where the package is about to be unpacked.
 * npm then deletes the clone, and reports success with nothing installed.
 */
function undoGlobalLink() {
  const target = join(npm_config_global_prefix, process.platform === "win32" ? "" : "lib", "node_modules", "sincerely");
  if (!existsSync(target) || realpathSync(target) !== realpathSync(ROOT)) return;
  unlinkSync(target);
  mkdirSync(target);
}
