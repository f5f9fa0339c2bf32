import type { PgDatabase, PgQueryResultHKT } from "drizzle-orm/pg-core";
import type * as schema from "./schema";

/** Either driver, or a transaction on one. Inside a transaction use only its handle: the outer one hangs PGlite. */
export type Database = PgDatabase<PgQueryResultHKT, typeof schema>;

export type Connection = { db: Database; close(): Promise<void> };
