import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Readable } from "node:stream";
import { fileURLToPath } from "node:url";
import { onTestFinished, vi } from "vitest";
import { main } from "../main";
import { launch } from "./launch";

export const caseFile = (path: string) => fileURLToPath(new URL(`../../../../tests/cases/${path}`, import.meta.url));

export function temporaryFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "sincerely-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

// Never created. It keeps the models that the developer has downloaded out of the tests.
const NO_DOWNLOADS = { SINCERELY_DATA_DIR: join(tmpdir(), crypto.randomUUID()) };

/** Runs the built command as a process of its own. */
export function sincerely(args: string[], { input = "" as string | Uint8Array, env = {} } = {}) {
  const { child, finished, stop } = launch(args, { ...NO_DOWNLOADS, ...env });
  onTestFinished(async () => void (await stop("SIGKILL")));
  // The command may refuse its input without reading all of it.
  child.stdin.on("error", () => {}).end(input);
  return finished;
}

/** The same from the source, which spares the seconds that each new process takes to load Harper. One at a time. */
export async function inProcess(args: string[], { input = "" as string | Uint8Array, env = {} } = {}) {
  const output = { stdout: "", stderr: "" };
  const capture = (name: keyof typeof output) =>
    vi.spyOn(process[name], "write").mockImplementation((text) => {
      output[name] += text;
      return true;
    });
  const stdin = vi.spyOn(process, "stdin", "get").mockReturnValue(Readable.from([Buffer.from(input)]));
  const spies = [stdin, capture("stdout"), capture("stderr")];
  const ownEnv = process.env;
  process.env = { ...NO_DOWNLOADS, ...env };
  try {
    return { code: await main(args), ...output };
  } finally {
    process.env = ownEnv;
    for (const spy of spies) spy.mockRestore();
  }
}

export const jsonLines = (text: string) =>
  text
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
