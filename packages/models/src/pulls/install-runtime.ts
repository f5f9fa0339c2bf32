import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdir, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { UserError } from "@sincerely/core";
import { notSavedIn } from "../downloads/model-files";
import { findRuntime, IS_PACKAGE, RUNTIME, runtimeFolder } from "../downloads/runtime";

// Its install script only fetches binaries for CUDA. The rest overrides what `npx` or the user's settings hand down.
const INSTALL = "npm install --ignore-scripts --prefix . --global=false --no-audit --no-fund --loglevel=error";

/** Whether `installRuntime` is called for. A clone gets the runtime with its other dependencies. */
export const lacksRuntime = (dataDir: string): boolean => IS_PACKAGE && !findRuntime(dataDir);

/** Has npm put the runtime in the data folder. It gets its place only once it is whole. */
export async function installRuntime(dataDir: string): Promise<void> {
  const folder = runtimeFolder(dataDir);
  const partial = `${folder}.part`;
  const manifest = JSON.stringify({ private: true, dependencies: { [RUNTIME.name]: RUNTIME.versions } });
  const clear = (path: string) => rm(path, { recursive: true, force: true });
  await clear(partial)
    .then(() => mkdir(partial, { recursive: true, mode: 0o700 }))
    .then(() => writeFile(join(partial, "package.json"), manifest))
    .catch(notSavedIn(folder));
  // Through a shell, because on Windows npm is a script.
  const npm = spawn(INSTALL, { cwd: partial, shell: true, stdio: ["ignore", "ignore", "inherit"] });
  const [code] = await once(npm, "close").catch(() => []);
  if (code !== 0) {
    await clear(partial);
    throw new UserError(
      "model-runtime-missing",
      `npm could not install ${RUNTIME.name}. Check that npm is on the PATH and can reach its registry, then try again.`,
    );
  }
  await clear(folder)
    .then(() => rename(partial, folder))
    .catch(notSavedIn(folder));
}
