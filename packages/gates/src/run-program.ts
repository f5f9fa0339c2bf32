import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import type { z } from "zod";

export type Ran = { code: number | null; stdout: string; stderr: string; timedOut: boolean };
type Options = { cwd: string; input?: string; shell?: boolean; timeoutMs?: number };

const DEFAULT_TIMEOUT_MS = 300_000;
const MAX_OUTPUT_CHARACTERS = 50_000_000;
const HAS_PROCESS_GROUPS = process.platform !== "win32";

const running = new Set<() => void>();
process.once("exit", () => {
  for (const end of running) end();
});

/** Runs a program to its end or its time limit. At the limit, or on Ctrl-C, whatever it started ends with it. */
export function runProgram(command: string, args: string[], options: Options): Promise<Ran> {
  const { cwd, input = "", shell = false, timeoutMs = DEFAULT_TIMEOUT_MS } = options;
  const child = spawn(command, args, { cwd, shell, detached: HAS_PROCESS_GROUPS });
  const ran: Ran = { code: null, stdout: "", stderr: "", timedOut: false };
  for (const stream of ["stdout", "stderr"] as const) {
    child[stream].setEncoding("utf8").on("data", (text: string) => {
      if (ran[stream].length < MAX_OUTPUT_CHARACTERS) ran[stream] += text;
    });
  }
  // A program need not read its input.
  child.stdin.on("error", () => {}).end(input);

  function end(): void {
    try {
      if (child.pid) process.kill(HAS_PROCESS_GROUPS ? -child.pid : child.pid, "SIGKILL");
    } catch {
      // It had just ended by itself.
    }
    child.stdout.destroy();
    child.stderr.destroy();
  }
  const timer = setTimeout(() => {
    ran.timedOut = true;
    end();
  }, timeoutMs);
  running.add(end);

  return new Promise<Ran>((resolve, reject) => {
    child.on("error", reject).on("close", (code) => resolve({ ...ran, code }));
  }).finally(() => {
    clearTimeout(timer);
    running.delete(end);
  });
}

const TOOL_PACKAGES = { tsc: "typescript", biome: "@biomejs/biome", knip: "knip" } as const;
const INSTALLED = fileURLToPath(new URL("../../../node_modules", import.meta.url));

/** Runs one of the workspace's own tools, at its pinned version. */
export function runTool(tool: keyof typeof TOOL_PACKAGES, args: string[], cwd: string): Promise<Ran> {
  const manifest = join(INSTALLED, TOOL_PACKAGES[tool], "package.json");
  const { bin } = JSON.parse(readFileSync(manifest, "utf8")) as { bin: Record<string, string> };
  return runProgram(process.execPath, [join(dirname(manifest), bin[tool] ?? ""), ...args], { cwd });
}

/** For a tool that failed without saying what is wrong with the code. */
export function crashOf(tool: string, { timedOut, code, stdout, stderr }: Ran): Error {
  const how = timedOut ? "ran out of time" : `exited with code ${code}`;
  return new Error(`${tool} ${how}.\n${(stderr || stdout).trim().slice(0, 2_000)}`);
}

/** A tool's JSON report. One that cannot be read is a crash, never an empty report. */
export function readReport<Schema extends z.ZodType>(tool: string, ran: Ran, schema: Schema): z.output<Schema> {
  try {
    return schema.parse(JSON.parse(ran.stdout));
  } catch {
    throw crashOf(tool, ran);
  }
}
