import { orchestratorPrompt } from "@sincerely/ai";
import { type Config, loadSecret } from "@sincerely/config";
import { UserError } from "@sincerely/core";
import { deleteExpiredRequestCounts } from "@sincerely/db";
import { openDatabase, requireSameSecret } from "@sincerely/db/open";
import { localReading } from "@sincerely/models";
import { BackgroundPulls } from "@sincerely/models/downloads";
import { LocalSpeech } from "@sincerely/models/speech";
import { startTracing } from "@sincerely/models/tracing";
import { logError, logInfo } from "../lib/log";
import type { Runtime } from "../lib/runtime";

const SWEEP_INTERVAL_MS = 10 * 60_000;
const FOLDER_FAULTS = new Set(["EACCES", "EPERM", "EROFS", "ENOSPC", "ENOTDIR", "EEXIST"]);

export async function openRuntime(config: Config): Promise<{ runtime: Runtime; close(): Promise<void> }> {
  try {
    const secret = loadSecret(config);
    const { db, close } = await openDatabase(config, {
      onStep: (step) => step === "creating" || logInfo("database-upgrade", { step }),
    });
    // The embedded database has one instance, and a lost secret there only signs everyone out.
    if (config.databaseUrl)
      await requireSameSecret(db, secret).catch((error) => close().then(() => Promise.reject(error)));
    const tracing = await startTracing(config.langfuse);
    // Starts the first fetch, so that the first chat has its result.
    orchestratorPrompt();
    const sweep = setInterval(
      () => deleteExpiredRequestCounts(db, new Date()).catch((error) => logError("sweep-failed", error)),
      SWEEP_INTERVAL_MS,
    ).unref();
    const localSpeech = new LocalSpeech(config);
    const reading = localReading(config.dataDir);
    const pulls = new BackgroundPulls(config);
    pulls.resume();
    return {
      runtime: { config, db, secret, localSpeech, pulls },
      async close() {
        clearInterval(sweep);
        localSpeech.stop();
        reading.stop();
        pulls.close();
        await Promise.all([close(), tracing.stop()]);
      },
    };
  } catch (error) {
    const { code = "" } = error as NodeJS.ErrnoException;
    if (!FOLDER_FAULTS.has(code)) throw error;
    throw new UserError(
      "bad-data-folder",
      `Cannot write to the data folder ${config.dataDir} (${code}). Set SINCERELY_DATA_DIR to a folder of yours with free space.`,
    );
  }
}
