import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

const COMMAND = fileURLToPath(new URL("../../dist/sincerely.js", import.meta.url));

export const caseFile = (path: string) => fileURLToPath(new URL(`../../../../tests/cases/${path}`, import.meta.url));

export function temporaryFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "sincerely-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** Starts the built command outside the repository, with no settings but the given ones. */
export function launch(args: string[], env: Record<string, string> = {}) {
  if (!existsSync(COMMAND)) throw new Error("These tests run the built command. Run `npm run build` first.");
  const child = spawn(process.execPath, [COMMAND, ...args], { cwd: tmpdir(), env });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"] as const) {
    child[name].setEncoding("utf8").on("data", (text) => {
      output[name] += text;
    });
  }
  const finished = once(child, "close").then(([code]) => ({ code, ...output }));
  onTestFinished(async () => {
    child.kill("SIGKILL");
    await finished;
  });
  return { child, output, finished };
}

export function sincerely(args: string[], { input = "" as string | Uint8Array, env = {} } = {}) {
  const { child, finished } = launch(args, env);
  // The command may refuse its input without reading all of it.
  child.stdin.on("error", () => {}).end(input);
  return finished;
}

export const jsonLines = (text: string) =>
  text
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
