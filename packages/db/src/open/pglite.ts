import { rm } from "node:fs/promises";
import { join } from "node:path";
import { setFlagsFromString } from "node:v8";
import { PGlite, type PGliteOptions } from "@electric-sql/pglite";
import { databaseError, databaseUnreachable, diskFull, isFullDisk } from "../database-fault";
import { SyncedFiles } from "./synced-files";

/** A PGlite with another major version cannot open the folders that this one wrote. */
export const POSTGRES_MAJOR = 19;

const START_PARAMS = [
  // `-F` turns fsync off.
  ...PGlite.defaultStartParams.filter((parameter) => parameter !== "-F"),
  // Emscripten ignores `fdatasync`, the default. The timer of the progress log would outlive a failed start.
  ...["fsync=on", "wal_sync_method=fsync", "log_startup_progress_interval=0"].flatMap((setting) => ["-c", setting]),
];

// How PostgreSQL leaves its main loop after an ordinary SQL error.
const SQL_ERROR_STATUS = 100;
// What PGlite calls while it runs a query. It swallows whatever the first throws, but not the others.
const ENTRY_POINTS = [
  "_PostgresMainLoopOnce",
  "_PostgresMainLongJmp",
  "_PostgresSendReadyForQueryIfNecessary",
  "_pgl_pq_flush",
  "stackRestore",
] as const;

export type Engine = {
  client: PGlite;
  /** Why PostgreSQL has crashed, or null while it runs. */
  crash: Error | null;
  close(): Promise<void>;
};

export function createPglite(options: PGliteOptions): Promise<PGlite> {
  // V8's optimising compiler needs about three times the memory for PostgreSQL's WebAssembly that running it does.
  setFlagsFromString("--liftoff-only");
  return PGlite.create(options);
}

/** Starts PostgreSQL on a folder that the caller has locked. A commit is on the disk before it is acknowledged. */
export async function startEngine(folder: string): Promise<Engine> {
  // A crash or a full disk can leave it empty, and PostgreSQL would then refuse to start.
  await rm(join(folder, "postmaster.pid"), { force: true });
  const files = new SyncedFiles(folder);
  const client = await createPglite({ fs: files, startParams: START_PARAMS }).catch((error: unknown) => {
    files.abandon();
    if (isFullDisk(files.lastError)) throw diskFull(files.lastError);
    throw databaseError(
      "database-unreachable",
      "The embedded database could not be started. Check the disk and the permissions of the data folder, or restore a backup.",
      files.lastError ?? error,
    );
  });
  const engine: Engine = {
    client,
    crash: null,
    close: async () => (engine.crash || client.closed ? undefined : client.close()),
  };
  haltOnCrash(engine, files);
  return engine;
}

/** PostgreSQL aborts when it cannot write its log. Left alone, PGlite would carry on in the wreck, or spin for ever. */
function haltOnCrash(engine: Engine, files: SyncedFiles): void {
  const module = engine.client.Module as unknown as Record<(typeof ENTRY_POINTS)[number], (pointer?: number) => void>;
  for (const name of ENTRY_POINTS) {
    const enter = module[name];
    module[name] = (pointer) => {
      if (engine.crash) throw engine.crash;
      if (name === "_PostgresMainLoopOnce") files.lastError = null;
      try {
        enter(pointer);
      } catch (error) {
        if (error instanceof Object && "status" in error && error.status === SQL_ERROR_STATUS) throw error;
        const cause = files.lastError ?? error;
        engine.crash = isFullDisk(cause) ? diskFull(cause) : databaseUnreachable(cause);
        files.abandon();
        throw engine.crash;
      }
    };
  }
}
