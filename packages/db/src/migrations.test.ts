import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { expect, it } from "vitest";
import { migrationsFolder } from "./migrations-folder";
import * as schema from "./schema";

// Its ES module build cannot load its own dependencies.
const kit: typeof import("drizzle-kit/api") = createRequire(import.meta.url)("drizzle-kit/api");
// It adds this to every array, which breaks the libraries that later test files use.
delete Array.prototype.random;

it("has a committed migration for every change to the schema", async () => {
  const meta = join(migrationsFolder, "meta");
  const latest = readdirSync(meta)
    .filter((file) => file.endsWith("_snapshot.json"))
    .sort()
    .at(-1);
  const migrated = JSON.parse(readFileSync(join(meta, String(latest)), "utf8"));
  expect(await kit.generateMigration(migrated, kit.generateDrizzleJson(schema)), "run pnpm db:generate").toEqual([]);
});
