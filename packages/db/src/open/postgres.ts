import { drizzle } from "drizzle-orm/postgres-js";
import { migrate } from "drizzle-orm/postgres-js/migrator";
import postgres from "postgres";
import type { Connection } from "../database";
import { databaseError } from "../database-fault";
import * as schema from "../schema";
import { countApplied, readMigrations, type Upgrade } from "./upgrade";

// Any number serves, as long as every instance uses the same one.
const MIGRATION_LOCK = 8443;
const CLOSE_TIMEOUT_SECONDS = 5;
const OPTIONS = { connect_timeout: 10, onnotice: () => {} };
const SERVING_OPTIONS = {
  ...OPTIONS,
  // A network that goes silent would otherwise hold a request for as long as TCP takes to notice.
  query_timeout: 30,
  // The default pause between attempts grows to 20 seconds, all of which the app would stay down for.
  backoff: (retries: number) => Math.min(retries / 10, 1),
};

export async function connectPostgres(url: string, upgrade: Upgrade): Promise<Connection> {
  await migrateUnderLock(url, upgrade);
  const client = postgres(url, SERVING_OPTIONS);
  return { db: drizzle(client, { schema }), close: () => client.end({ timeout: CLOSE_TIMEOUT_SECONDS }) };
}

/** Instances that start together take turns. The lock belongs to the one connection and ends with it. */
async function migrateUnderLock(url: string, upgrade: Upgrade): Promise<void> {
  const client = postgres(url, { ...OPTIONS, max: 1, max_lifetime: null });
  try {
    await client`select pg_advisory_lock(${MIGRATION_LOCK})`.catch((error: NodeJS.ErrnoException) => {
      throw databaseError(
        "database-unreachable",
        `Could not connect to PostgreSQL (${error.message || error.code}). Check DATABASE_URL, or unset it to use the embedded database.`,
      );
    });
    const known = readMigrations(upgrade).length;
    const applied = await countApplied((sql) => client.unsafe(sql), known);
    if (applied === known) return;
    upgrade.onStep(applied === 0 ? "creating" : "migrating");
    await migrate(drizzle(client), upgrade);
  } finally {
    await client.end({ timeout: CLOSE_TIMEOUT_SECONDS });
  }
}
