import { open, readdir, rename, rm } from "node:fs/promises";
import { dirname, join } from "node:path";

// Enough for the disk to take several flushes at once, and far below any limit on open files.
const SYNCS_AT_ONCE = 32;

/** Makes a folder that, whenever the process or the power fails, is either whole or absent. */
export async function buildAside(folder: string, build: (partial: string) => Promise<void>): Promise<void> {
  const partial = `${folder}.partial`;
  await remove(partial);
  try {
    await build(partial);
    const paths = (await readdir(partial, { recursive: true })).map((path) => join(partial, path));
    while (paths.length > 0) await Promise.all(paths.splice(0, SYNCS_AT_ONCE).map(sync));
    await sync(partial);
  } catch (error) {
    // On a full disk, this is what gives the space back.
    await remove(partial);
    throw error;
  }
  await rename(partial, folder);
  await sync(dirname(folder));
}

export const remove = (path: string): Promise<void> => rm(path, { recursive: true, force: true });

async function sync(path: string): Promise<void> {
  // Windows flushes only what is open for writing, and no folder.
  const isWindows = process.platform === "win32";
  try {
    const handle = await open(path, isWindows ? "r+" : "r");
    await handle.sync().finally(() => handle.close());
  } catch (error) {
    if (!cannotBeSynced(error)) throw error;
  }
}

/** Windows and some network disks have no way to flush a folder. */
export const cannotBeSynced = (error: unknown): boolean =>
  ["EISDIR", "EPERM", "EINVAL", "ENOTSUP"].includes(String((error as NodeJS.ErrnoException).code));
