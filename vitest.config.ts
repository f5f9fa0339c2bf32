import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const project = (name: string, root: string) => ({
  extends: true as const,
  test: { name, root, include: ["**/*.test.{ts,tsx}"], exclude: ["**/node_modules", ".next", "dist"] },
});

export default defineConfig({
  test: {
    // Generous, because a test may start a database on a busy machine. Speed is judged by benchmarks.
    testTimeout: 60_000,
    hookTimeout: 60_000,
    projects: [
      ...readdirSync(new URL("packages", import.meta.url)).map((name) => project(name, `packages/${name}`)),
      project("cli", "apps/cli"),
      project("stored-data", "tests/stored-data"),
      "tests/released/vitest.config.ts",
      {
        ...project("web-lib", "apps/web"),
        resolve: { alias: { "@": fileURLToPath(new URL("apps/web", import.meta.url)) } },
      },
    ],
  },
});
