import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { defineConfig } from "vitest/config";

const ROOT = join(import.meta.dirname, "../..");
const SOURCES = ["packages/db/src", "packages/workspace/src", "packages/ai/src", "apps/web/app", "apps/web/lib"];
const USES_DATABASE = /\b(createTestDatabase|startTestServer)\b/;

const databaseTests = SOURCES.flatMap((folder) =>
  readdirSync(join(ROOT, folder), { recursive: true, encoding: "utf8" }).map((file) => join(folder, file)),
).filter((file) => file.endsWith(".test.ts") && USES_DATABASE.test(readFileSync(join(ROOT, file), "utf8")));

export default defineConfig({
  resolve: { alias: { "@": join(ROOT, "apps/web") } },
  test: {
    root: ROOT,
    // The brackets in the folders of routes are not patterns.
    include: [...databaseTests.map((file) => file.replace(/[[\]()]/g, "\\$&")), "tests/postgres/*.test.ts"],
    globalSetup: "tests/postgres/start-server.ts",
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
