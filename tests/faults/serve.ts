import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { findFreePort } from "@sincerely/db/testing";

const COMMAND = fileURLToPath(new URL("../../apps/cli/dist/sincerely.js", import.meta.url));

/** Starts servers and makes folders, and clears all of them away at `end`. */
export function createSandbox() {
  const root = mkdtempSync(join(tmpdir(), "sincerely-"));
  const stops = [];
  const folder = () => mkdtempSync(join(root, "folder-"));

  /** Runs the built `sincerely serve`. Rejects, with what it printed, if it stops before it is ready. */
  async function serve(settings = {}) {
    const port = await findFreePort();
    const env = { PORT: String(port), SINCERELY_DATA_DIR: folder(), ...settings };
    const child = spawn(process.execPath, [COMMAND, "serve"], { env });
    const ended = once(child, "close");
    const stop = async (signal = "SIGTERM") => {
      child.kill(signal);
      await ended;
    };
    stops.push(stop);
    let output = "";
    await new Promise((resolve, reject) => {
      for (const stream of [child.stdout, child.stderr]) {
        stream.on("data", (text) => {
          output += text;
          if (output.includes("Ctrl-C")) resolve(null);
        });
      }
      ended.then(([code]) => reject(new Error(`Exit code ${code}: ${output}`)));
    });
    return { url: `http://127.0.0.1:${port}`, pid: child.pid, output: () => output, stop };
  }

  async function end() {
    await Promise.all(stops.map((stop) => stop("SIGKILL")));
    rmSync(root, { recursive: true, force: true });
  }
  return { folder, serve, end };
}
