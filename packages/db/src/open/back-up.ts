import { cp, mkdir, readdir, rename } from "node:fs/promises";
import { dirname, join } from "node:path";
import { databaseError, isFullDisk } from "../database-fault";
import { buildAside, remove } from "./build-aside";

const BACKUPS_KEPT = 3;
const BACKUP_NAME = /^before-migration-\d{4}$/;
const UNFINISHED = /^before-migration-\d{4}\.partial$/;

/**
 * Copies the closed database to `backups/before-migration-NNNN`. There is one backup for each migration, so an
 * upgrade that fails again and again never pushes out the earlier ones.
 */
export async function backUp(folder: string, nextMigration: number): Promise<void> {
  const backups = join(dirname(folder), "backups");
  const name = `before-migration-${String(nextMigration).padStart(4, "0")}`;
  const discard = async (backup: string) => {
    // Renamed first, so that a half-deleted one never looks like a backup.
    await rename(join(backups, backup), join(backups, `${backup}.partial`));
    await remove(join(backups, `${backup}.partial`));
  };
  try {
    await mkdir(backups, { recursive: true, mode: 0o700 });
    const found = (await readdir(backups)).sort();
    for (const entry of found) if (UNFINISHED.test(entry)) await remove(join(backups, entry));
    // The database is still as it was before this migration, and is the fresher of the two.
    if (found.includes(name)) await discard(name);
    await buildAside(join(backups, name), (partial) => cp(folder, partial, { recursive: true, dereference: true }));
    const earlier = found.filter((entry) => BACKUP_NAME.test(entry) && entry !== name);
    for (const entry of earlier.slice(0, 1 - BACKUPS_KEPT)) await discard(entry);
  } catch (error) {
    if (!isFullDisk(error)) throw error;
    throw databaseError(
      "disk-full",
      `There is no room to back up the database before upgrading it, so it was left as it is. Free as much space as ${folder} takes, then start again.`,
    );
  }
}
