import { existsSync } from "node:fs";
import { mkdir, readFile, rename, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { PGlite } from "@electric-sql/pglite";
import type { Connection } from "../database";
import { startPglite } from "../open/pglite";

/** An empty database in memory, with the real migrations applied. Make one for each test file, and a user for each test. */
export async function createTestDatabase(): Promise<Connection> {
  return startPglite({ loadDataDir: await emptyCluster() });
}

/** Creating a cluster is most of PGlite's start, so it is done once for each installed version. */
async function emptyCluster(): Promise<Blob> {
  const entry = createRequire(import.meta.url).resolve("@electric-sql/pglite");
  const { version } = JSON.parse(await readFile(join(dirname(entry), "../package.json"), "utf8"));
  const file = fileURLToPath(new URL(`../../node_modules/.cache/pglite-${version}.tar`, import.meta.url));
  if (!existsSync(file)) {
    const client = await PGlite.create();
    const dump = await client.dumpDataDir("none");
    await client.close();
    const partial = `${file}.${crypto.randomUUID()}`;
    await mkdir(dirname(file), { recursive: true });
    await writeFile(partial, new Uint8Array(await dump.arrayBuffer()));
    await rename(partial, file);
  }
  return new Blob([await readFile(file)]);
}
