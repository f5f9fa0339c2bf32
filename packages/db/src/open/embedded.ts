import { existsSync } from "node:fs";
import { readFile, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { PGlite } from "@electric-sql/pglite";
import { drizzle } from "drizzle-orm/pglite";
import { migrate } from "drizzle-orm/pglite/migrator";
import type { Connection } from "../database";
import * as schema from "../schema";
import { backUp, buildAside } from "./build-aside";
import { lockFolder } from "./lock-folder";
import { type Engine, POSTGRES_MAJOR, startEngine } from "./pglite";
import { keepRunning } from "./restarting-client";
import { countApplied, newerData, readMigrations, type Upgrade } from "./upgrade";

// Repeats the number of migrations, so that newer data can be refused without starting PostgreSQL, which writes.
const VERSION_FILE = "SINCERELY_VERSION";

export async function openEmbedded(folder: string, upgrade: Upgrade): Promise<Connection> {
  // Two processes on one PGlite folder lose rows without any error.
  const unlock = await lockFolder(dirname(folder));
  try {
    if (!existsSync(folder)) await create(folder, upgrade);
    const client = keepRunning(folder, await startUpgraded(folder, upgrade));
    // Drizzle calls nothing but `query` and `transaction`.
    return { db: drizzle({ client: client as PGlite, schema }), close: () => client.close().finally(unlock) };
  } catch (error) {
    await unlock();
    throw error;
  }
}

function create(folder: string, upgrade: Upgrade): Promise<void> {
  upgrade.onStep("creating");
  return buildAside(folder, async (partial) => {
    const engine = await startEngine(partial);
    await migrate(drizzle(engine.client), upgrade).finally(engine.close);
  });
}

async function startUpgraded(folder: string, upgrade: Upgrade): Promise<Engine> {
  const known = readMigrations(upgrade).length;
  const noted = await readNumber(join(folder, VERSION_FILE));
  if (noted > known || (await readNumber(join(folder, "PG_VERSION"))) > POSTGRES_MAJOR) throw newerData();

  let engine = await startEngine(folder);
  try {
    const applied = await countApplied(async (sql) => (await engine.client.query<object>(sql)).rows, known);
    if (applied < known) {
      await engine.close();
      upgrade.onStep("backing-up");
      await backUp(folder, applied);
      engine = await startEngine(folder);
      upgrade.onStep("migrating");
      await migrate(drizzle(engine.client), upgrade);
    }
    if (noted !== known) await writeFile(join(folder, VERSION_FILE), `${known}\n`);
    return engine;
  } catch (error) {
    await engine.close();
    throw error;
  }
}

const readNumber = (file: string): Promise<number> => readFile(file, "utf8").then(Number, () => 0);
