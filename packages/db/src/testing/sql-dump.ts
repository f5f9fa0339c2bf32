import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { embeddedDatabaseDir } from "../open";
import { createPglite } from "../open/pglite";
import { findPostgresPrograms } from "./postgres-programs";

/** A PostgreSQL database as plain SQL. */
export function dumpSql(url: string): string {
  const flags = ["--column-inserts", "--no-owner", "--no-privileges"];
  const dump = execFileSync(join(findPostgresPrograms(), "pg_dump"), [...flags, url], { encoding: "utf8" });
  // Comments, and commands that only psql knows.
  return dump.replace(/^(--|-- .*|\\(un)?restrict .*)\n+/gm, "");
}

/** Makes the embedded database of a data folder from a dump, with no migration applied on top. */
export async function restoreEmbedded(dataDir: string, dump: string): Promise<void> {
  const client = await createPglite({ dataDir: embeddedDatabaseDir(dataDir) });
  await client.exec(dump).finally(() => client.close());
}
