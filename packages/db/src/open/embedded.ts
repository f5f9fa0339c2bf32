import { existsSync } from "node:fs";
import { readFile, statfs, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { PGlite } from "@electric-sql/pglite";
import { drizzle } from "drizzle-orm/pglite";
import { migrate } from "drizzle-orm/pglite/migrator";
import type { Connection } from "../database";
import { diskFull } from "../database-fault";
import * as schema from "../schema";
import { backUp } from "./back-up";
import { buildAside } from "./build-aside";
import { lockFolder } from "./lock-folder";
import { type Engine, POSTGRES_MAJOR, startEngine } from "./pglite";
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

// Recovery may have to begin a new 16 MB file of the log. With less room than this, trying only burns time.
const ROOM_TO_RESTART_BYTES = 20 * 2 ** 20;
const RESTART_PAUSE_MS = 2_000;
const UPKEEP_INTERVAL_MS = 10 * 60_000;

/** Passes queries to the engine. After a crash, the next query starts a new one, which recovers from the log. */
function keepRunning(folder: string, first: Engine): Pick<PGlite, "query" | "transaction" | "close"> {
  let engine = first;
  let restart: Promise<void> | null = null;
  let isClosed = false;

  async function startAgain(): Promise<void> {
    try {
      const { bavail, bsize } = await statfs(folder);
      if (bavail * bsize < ROOM_TO_RESTART_BYTES) throw diskFull();
      engine = await startEngine(folder);
      restart = null;
    } catch (error) {
      // Until then, every query gets this same answer.
      setTimeout(() => (restart = null), RESTART_PAUSE_MS).unref();
      throw error;
    }
  }

  async function running(): Promise<PGlite> {
    if (engine.crash && !isClosed) {
      restart ??= startAgain();
      await restart;
    }
    return engine.client;
  }

  // PGlite has no background processes. Without these, dead rows and the log would grow for as long as it runs.
  const upkeep = setInterval(async () => {
    // A fault here is one that the next request meets and reports.
    for (const command of ["vacuum", "checkpoint"]) await engine.client.exec(command).catch(() => {});
  }, UPKEEP_INTERVAL_MS).unref();

  return {
    query: async (sql, parameters, options) => (await running()).query(sql, parameters, options),
    transaction: async (work) => (await running()).transaction(work),
    async close() {
      isClosed = true;
      clearInterval(upkeep);
      await restart?.catch(() => {});
      await engine.close();
    },
  };
}
