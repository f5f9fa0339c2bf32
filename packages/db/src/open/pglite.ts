import { setFlagsFromString } from "node:v8";
import { PGlite, type PGliteOptions } from "@electric-sql/pglite";
import { drizzle } from "drizzle-orm/pglite";
import { migrate } from "drizzle-orm/pglite/migrator";
import type { Connection } from "../database";
import { migrationsFolder } from "../migrations-folder";
import * as schema from "../schema";

/** Starts PGlite, in memory unless the options name a folder, and brings it up to date. */
export async function startPglite(options: PGliteOptions): Promise<Connection> {
  // V8's optimising compiler needs about three times the memory for PostgreSQL's WebAssembly that running it does.
  setFlagsFromString("--liftoff-only");
  const client = await PGlite.create(options);
  const db = drizzle(client, { schema });
  try {
    await migrate(db, { migrationsFolder });
  } catch (error) {
    await client.close();
    throw error;
  }
  return { db, close: () => client.close() };
}
