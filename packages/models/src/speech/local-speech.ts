import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Config } from "@sincerely/config";
import { UserError } from "@sincerely/core";
import { SPEECH_MODEL } from "../downloads/catalogue";
import { folderOf, isDownloaded } from "../downloads/model-files";
import { requireRuntime } from "../downloads/runtime";
import { ModelProcess } from "../processes/model-process";

// Each speaker has one request at a time.
const MAX_WAITING = 15;

/** The local recogniser. Its process starts when someone dictates, and ends when idle. */
export class LocalSpeech {
  private process: ModelProcess<Float32Array, string> | undefined;

  constructor(private readonly config: Pick<Config, "dataDir" | "speech">) {}

  /** The model's folder. Throws what is missing, and how to get it. */
  async requireModel(): Promise<string> {
    const { dataDir, speech } = this.config;
    requireRuntime(dataDir);
    if (speech.folder) {
      if (existsSync(join(speech.folder, "config.json"))) return speech.folder;
      throw new UserError("model-missing", "SINCERELY_SPEECH_FOLDER holds no model. Correct it, or unset it.");
    }
    if (await isDownloaded(dataDir, SPEECH_MODEL)) return folderOf(dataDir, SPEECH_MODEL);
    throw new UserError(
      "model-missing",
      "The speech model is not downloaded yet. The owner can download it in Settings, or with `sincerely models pull speech`.",
    );
  }

  async recognise(audio: Float32Array, signal: AbortSignal): Promise<string> {
    const folder = await this.requireModel();
    this.process ??= new ModelProcess({
      title: "The speech model",
      name: "speech-process",
      beside: import.meta.url,
      args: [folder, this.config.dataDir],
      maxWaiting: MAX_WAITING,
    });
    return this.process.call(audio, signal);
  }

  /** The next request starts it again. */
  stop(why?: UserError): void {
    this.process?.stop(why);
  }
}
