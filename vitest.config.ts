import { readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

/** The folder of each project, by the name that `--selectProjects` takes. */
export const PROJECTS: Record<string, string> = {
  ...Object.fromEntries(readdirSync(new URL("packages", import.meta.url)).map((name) => [name, `packages/${name}`])),
  cli: "apps/cli",
  "web-lib": "apps/web",
  quality: "tests/quality",
  released: "tests/released",
  scripts: "scripts",
  "stored-data": "tests/stored-data",
};

const testsIn = (folder: string) => `${folder}/**/*.test.{ts,tsx}`;

/** For every suite that runs the tests of these projects. */
export const SHARED = defineConfig({
  resolve: { alias: { "@": fileURLToPath(new URL("apps/web", import.meta.url)) } },
  test: {
    exclude: ["**/node_modules", "**/.next", "**/dist"],
    // Generous, because a test may start a database on a busy machine. Speed is judged by benchmarks.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    // A worker keeps its modules, Harper and its database from one file to the next: loading them costs more than the tests.
    isolate: false,
    setupFiles: [fileURLToPath(new URL("tests/between-files.ts", import.meta.url))],
    // Most objects of a test die young, and with room for them the collector has far less to do.
    execArgv: ["--max-semi-space-size=64"],
    // Vitest leaves a core to itself, which on two cores is half the machine.
    maxWorkers: Math.max(2, availableParallelism() - 1),
  },
});

// Vitest starts new workers for each project, and they load everything again. So a whole run is not divided.
const selection = process.argv.some((argument) => argument.startsWith("--project"))
  ? {
      projects: Object.entries(PROJECTS).map(([name, folder]) => ({
        extends: true as const,
        test: { name, include: [testsIn(folder)] },
      })),
    }
  : { include: Object.values(PROJECTS).map(testsIn) };

export default defineConfig({ ...SHARED, test: { ...SHARED.test, ...selection } });
