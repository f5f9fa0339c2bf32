import { join } from "node:path";
import type { Connection } from "../database";
import { explainDatabaseFault } from "../database-fault";
import { migrationsFolder } from "../migrations-folder";
import type { Upgrade } from "./upgrade";

export const embeddedDatabaseDir = (dataDir: string): string => join(dataDir, "database");

/** PostgreSQL when there is a URL, otherwise the embedded database. Either is migrated before it is returned. */
export async function openDatabase(
  { databaseUrl, dataDir }: { databaseUrl: string | null; dataDir: string },
  options: Partial<Upgrade> = {},
): Promise<Connection> {
  const upgrade = { migrationsFolder, onStep() {}, ...options };
  try {
    if (databaseUrl !== null) return await (await import("./postgres")).connectPostgres(databaseUrl, upgrade);
    return await (await import("./embedded")).openEmbedded(embeddedDatabaseDir(dataDir), upgrade);
  } catch (error) {
    throw explainDatabaseFault(error) ?? error;
  }
}
