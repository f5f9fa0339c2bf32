import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { cp, mkdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import type { PGlite } from "@electric-sql/pglite";
import { readMigrationFiles } from "drizzle-orm/migrator";
import { drizzle } from "drizzle-orm/pglite";
import type { Connection } from "../database";
import { migrationsFolder } from "../migrations-folder";
import { embeddedDatabaseDir, openDatabase } from "../open";
import { createPglite } from "../open/pglite";
import * as schema from "../schema";
import { createDatabaseOn } from "./start-postgres";

const EMPTY_ALL_TABLES = `do $$ begin execute (
  select 'truncate ' || string_agg(quote_ident(tablename), ',') || ' restart identity'
  from pg_tables where schemaname = 'public'
); end $$`;

// Emptying a database takes a twentieth of starting one, so a worker hands it on to its next test file.
const idle: PGlite[] = [];

/**
 * An empty database with the real migrations applied: in memory, or on the server that `pnpm test:postgres` started.
 * Make one for each test file, and a user for each test. Leave its schema as it is.
 */
export async function createTestDatabase(): Promise<Connection> {
  const server = process.env.SINCERELY_TEST_POSTGRES;
  if (server) return openDatabase({ databaseUrl: await createDatabaseOn(server), dataDir: "" });
  const client = idle.pop() ?? (await startInMemory());
  await client.exec(EMPTY_ALL_TABLES);
  return {
    db: drizzle(client, { schema }),
    async close() {
      if (!idle.includes(client)) idle.push(client);
    },
  };
}

/** Gives a data folder the database that a first start would make, in a fraction of the time. */
export async function copyNewDatabase(dataDir: string): Promise<void> {
  await cp(embeddedDatabaseDir(await template()), embeddedDatabaseDir(dataDir), { recursive: true });
}

async function startInMemory(): Promise<PGlite> {
  return createPglite({ loadDataDir: new Blob([await readFile(join(await template(), "database.tar"))]) });
}

/** A new data folder, and its database as an archive. Made once for each PGlite and each set of migrations. */
async function template(): Promise<string> {
  const entry = createRequire(import.meta.url).resolve("@electric-sql/pglite");
  const { version } = JSON.parse(await readFile(join(dirname(entry), "../package.json"), "utf8"));
  const migrations = JSON.stringify(readMigrationFiles({ migrationsFolder }));
  const name = `pglite-${version}-${createHash("sha256").update(migrations).digest("hex").slice(0, 12)}`;
  const folder = fileURLToPath(new URL(`../../node_modules/.cache/${name}`, import.meta.url));
  if (existsSync(folder)) return folder;

  const partial = `${folder}.${crypto.randomUUID()}`;
  await mkdir(partial, { recursive: true });
  await (await openDatabase({ databaseUrl: null, dataDir: partial })).close();
  const client = await createPglite({ dataDir: embeddedDatabaseDir(partial) });
  const archive = await client.dumpDataDir("none").finally(() => client.close());
  await writeFile(join(partial, "database.tar"), new Uint8Array(await archive.arrayBuffer()));
  await rename(partial, folder).catch(async (error: unknown) => {
    // Another worker may have been quicker.
    if (!existsSync(folder)) throw error;
    await rm(partial, { recursive: true });
  });
  return folder;
}
