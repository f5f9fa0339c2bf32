import { existsSync } from "node:fs";
import { mkdir, readFile, rename, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { PGlite } from "@electric-sql/pglite";
import { drizzle } from "drizzle-orm/pglite";
import { migrate } from "drizzle-orm/pglite/migrator";
import type { Connection } from "../database";
import { migrationsFolder } from "../migrations-folder";
import { openDatabase } from "../open";
import { createPglite } from "../open/pglite";
import * as schema from "../schema";
import { createDatabaseOn } from "./start-postgres";

/**
 * An empty database with the real migrations applied: in memory, or on the server that `pnpm test:postgres` started.
 * Make one for each test file, and a user for each test.
 */
export async function createTestDatabase(): Promise<Connection> {
  const server = process.env.SINCERELY_TEST_POSTGRES;
  if (server) return openDatabase({ databaseUrl: await createDatabaseOn(server), dataDir: "" });
  const client = await createPglite({ loadDataDir: await emptyCluster() });
  const db = drizzle(client, { schema });
  await migrate(db, { migrationsFolder });
  return { db, close: () => client.close() };
}

/** Creating a cluster is most of PGlite's start, so it is done once for each installed version. */
async function emptyCluster(): Promise<Blob> {
  const entry = createRequire(import.meta.url).resolve("@electric-sql/pglite");
  const { version } = JSON.parse(await readFile(join(dirname(entry), "../package.json"), "utf8"));
  const file = fileURLToPath(new URL(`../../node_modules/.cache/pglite-${version}.tar`, import.meta.url));
  if (!existsSync(file)) {
    const client = await PGlite.create();
    const dump = await client.dumpDataDir("none");
    await client.close();
    const partial = `${file}.${crypto.randomUUID()}`;
    await mkdir(dirname(file), { recursive: true });
    await writeFile(partial, new Uint8Array(await dump.arrayBuffer()));
    await rename(partial, file);
  }
  return new Blob([await readFile(file)]);
}
