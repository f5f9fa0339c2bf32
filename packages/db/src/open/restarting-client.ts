import { statfs } from "node:fs/promises";
import type { PGlite } from "@electric-sql/pglite";
import { diskFull } from "../database-fault";
import { type Engine, startEngine } from "./pglite";

// Recovery may have to begin a new 16 MB file of the log. With less room than this, trying only burns time.
const ROOM_TO_RESTART_BYTES = 20 * 2 ** 20;
const RESTART_PAUSE_MS = 2_000;
const UPKEEP_INTERVAL_MS = 10 * 60_000;

/** Passes queries to the engine. After a crash, the next query starts a new one, which recovers from the log. */
export function keepRunning(folder: string, first: Engine): Pick<PGlite, "query" | "transaction" | "close"> {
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
