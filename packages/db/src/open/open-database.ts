import { existsSync } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { join } from "node:path";
import type { Connection } from "../database";
import { lockFolder } from "./lock-folder";

export const embeddedDatabaseDir = (dataDir: string): string => join(dataDir, "database");

/** PostgreSQL when there is a URL, otherwise the embedded database. Either is migrated before it is returned. */
export async function openDatabase(settings: { databaseUrl: string | null; dataDir: string }): Promise<Connection> {
  if (settings.databaseUrl === null) return openEmbedded(settings.dataDir);
  const { connectPostgres } = await import("./postgres");
  return connectPostgres(settings.databaseUrl);
}

async function openEmbedded(dataDir: string): Promise<Connection> {
  // Two processes on one PGlite folder lose rows without any error.
  const unlock = await lockFolder(dataDir);
  try {
    const { startPglite } = await import("./pglite");
    const folder = embeddedDatabaseDir(dataDir);
    if (!existsSync(folder)) {
      // Made aside, so that an interrupted first start leaves no half-made database to be opened by the next.
      const partial = `${folder}.partial`;
      await rm(partial, { recursive: true, force: true });
      await (await startPglite({ dataDir: partial })).close();
      await rename(partial, folder);
    }
    const { db, close } = await startPglite({ dataDir: folder });
    return { db, close: () => close().finally(unlock) };
  } catch (error) {
    await unlock();
    throw error;
  }
}
