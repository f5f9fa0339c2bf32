import { drizzle } from "drizzle-orm/postgres-js";
import { migrate } from "drizzle-orm/postgres-js/migrator";
import postgres from "postgres";
import type { Connection } from "../database";
import { migrationsFolder } from "../migrations-folder";
import * as schema from "../schema";
import { openError } from "./open-error";

// Any number serves, as long as every instance uses the same one.
const MIGRATION_LOCK = 8443;
const CLOSE_TIMEOUT_SECONDS = 5;
const OPTIONS = { connect_timeout: 10, onnotice: () => {} };

export async function connectPostgres(url: string): Promise<Connection> {
  await migrateUnderLock(url);
  const client = postgres(url, OPTIONS);
  return { db: drizzle(client, { schema }), close: () => client.end({ timeout: CLOSE_TIMEOUT_SECONDS }) };
}

/** Instances that start together take turns. The lock belongs to the one connection and ends with it. */
async function migrateUnderLock(url: string): Promise<void> {
  const client = postgres(url, { ...OPTIONS, max: 1 });
  try {
    await client`select pg_advisory_lock(${MIGRATION_LOCK})`.catch((error: NodeJS.ErrnoException) => {
      throw openError(
        "database-unreachable",
        `Could not connect to PostgreSQL (${error.message || error.code}). Check DATABASE_URL, or unset it to use the embedded database.`,
      );
    });
    await migrate(drizzle(client), { migrationsFolder });
  } finally {
    await client.end({ timeout: CLOSE_TIMEOUT_SECONDS });
  }
}
