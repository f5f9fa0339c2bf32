// The one way that tests and benchmarks start Sincerely as a process. It needs no test runner.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { copyNewDatabase, findFreePort } from "@sincerely/db/testing";

const BUILT = fileURLToPath(new URL("../../dist/sincerely.js", import.meta.url));

type Settings = Record<string, string | undefined>;
/** `command` is an installed `sincerely`, to run in place of the one built here. */
type Place = { command?: string; cwd?: string };

export type Server = Awaited<ReturnType<typeof serve>>;

/** Starts the command outside the repository, with no settings but the given ones. */
export function launch(args: string[], env: Settings = {}, { command, cwd = tmpdir() }: Place = {}) {
  if (!command && !existsSync(BUILT)) throw new Error("These tests run the built command. Run `npm run build` first.");
  const child = spawn(command ?? process.execPath, command ? args : [BUILT, ...args], {
    cwd,
    env: env as NodeJS.ProcessEnv,
  });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"] as const) {
    child[name].setEncoding("utf8").on("data", (text) => {
      output[name] += text;
    });
  }
  const finished = once(child, "close").then(([code]) => ({ code: code as number | null, ...output }));
  const stop = (signal: NodeJS.Signals = "SIGTERM") => {
    child.kill(signal);
    return finished;
  };
  return { child, output, finished, stop };
}

/**
 * Runs `sincerely serve` on a free port. Rejects, with what it printed, if it stops before it is ready.
 * Given no data folder, it gets one with no account yet, which goes when it ends.
 */
export async function serve(settings: Settings = {}, place: Place = {}) {
  const ownFolder = settings.SINCERELY_DATA_DIR ? undefined : mkdtempSync(join(tmpdir(), "sincerely-"));
  if (ownFolder && !settings.DATABASE_URL) await copyNewDatabase(ownFolder);
  const env = { PORT: String(await findFreePort()), SINCERELY_DATA_DIR: ownFolder, ...settings };
  const { child, output, finished, stop } = launch(["serve"], env, place);
  child.once("close", () => ownFolder && rmSync(ownFolder, { recursive: true, force: true }));
  const printed = () => output.stdout + output.stderr;
  await new Promise<void>((resolve, reject) => {
    child.stdout.on("data", () => output.stdout.includes("Ctrl-C") && resolve());
    finished.then(({ code }) => reject(new Error(`Exit code ${code}: ${printed()}`)), reject);
  });
  return { url: `http://localhost:${env.PORT}`, pid: child.pid, output: printed, stop };
}

/** Starts servers and makes folders, and clears all of them away at `end`. */
export function createSandbox() {
  const root = mkdtempSync(join(tmpdir(), "sincerely-"));
  const starts: Promise<Server>[] = [];
  return {
    folder: () => mkdtempSync(join(root, "folder-")),
    serve(settings: Settings = {}) {
      const start = serve(settings);
      starts.push(start);
      return start;
    },
    async end() {
      await Promise.allSettled(starts.map(async (start) => (await start).stop("SIGKILL")));
      rmSync(root, { recursive: true, force: true });
    },
  };
}
