// `pnpm db:push`: makes the configured database match the schema, for trying a change before generating its migration.

import { spawnSync } from "node:child_process";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { readConfig } from "@sincerely/config";
import { isUserError } from "@sincerely/core";
import { embeddedDatabaseDir, lockFolder, openDatabase } from "@sincerely/db/open";

const DB_PACKAGE = new URL("../packages/db/", import.meta.url);

async function push(): Promise<number> {
  const config = readConfig();
  // Migrations come first: tables pushed into an empty database would collide with them at the next start.
  await (await openDatabase(config)).close();
  const unlock = config.databaseUrl ? null : await lockFolder(config.dataDir);
  const drizzleKit = join(dirname(createRequire(DB_PACKAGE).resolve("drizzle-kit")), "bin.cjs");
  const { status } = spawnSync(process.execPath, [drizzleKit, "push", ...process.argv.slice(2)], {
    cwd: fileURLToPath(DB_PACKAGE),
    env: { ...process.env, PUSH_TARGET: config.databaseUrl ?? embeddedDatabaseDir(config.dataDir) },
    stdio: "inherit",
  });
  await unlock?.();
  return status ?? 1;
}

process.exitCode = await push().catch((error: unknown) => {
  if (!isUserError(error)) throw error;
  process.stderr.write(`${error.message}\n`);
  return 2;
});
