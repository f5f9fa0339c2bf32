import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { defineConfig } from "vitest/config";
import { PROJECTS, SHARED } from "../../vitest.config.ts";

const ROOT = join(import.meta.dirname, "../..");
const PACKAGES = Object.values(PROJECTS).filter((folder) => folder.startsWith("packages/"));
const SOURCES = [...PACKAGES.map((folder) => `${folder}/src`), "apps/web/app", "apps/web/lib"];
const USES_DATABASE = /\b(createTestDatabase|startTestServer)\b/;

const databaseTests = SOURCES.flatMap((folder) =>
  readdirSync(join(ROOT, folder), { recursive: true, encoding: "utf8" }).map((file) => join(folder, file)),
).filter((file) => file.endsWith(".test.ts") && USES_DATABASE.test(readFileSync(join(ROOT, file), "utf8")));

export default defineConfig({
  ...SHARED,
  test: {
    ...SHARED.test,
    root: ROOT,
    // The brackets in the folders of routes are not patterns.
    include: [...databaseTests.map((file) => file.replace(/[[\]()]/g, "\\$&")), "tests/postgres/*.test.ts"],
    globalSetup: "tests/postgres/start-server.ts",
  },
});
