import { is } from "drizzle-orm";
import { getTableConfig, PgTable } from "drizzle-orm/pg-core";
import type { Database } from "../database";
import * as schema from "../schema";

/** Every row of every table, by the table's name. */
export async function dumpTables(db: Database) {
  const tables = Object.values(schema).filter((value) => is(value, PgTable));
  const entries = tables.map(async (table) => [getTableConfig(table).name, await db.select().from(table)]);
  return Object.fromEntries(await Promise.all(entries));
}
