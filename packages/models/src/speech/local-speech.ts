import { type ChildProcess, fork } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, extname, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import type { Config } from "@sincerely/config";
import { UserError } from "@sincerely/core";
import { SPEECH_MODEL } from "../downloads/catalogue";
import { folderOf, isDownloaded } from "../downloads/model-files";
import { requireRuntime } from "../downloads/runtime";

type Waiting = { resolve(text: string): void; reject(error: unknown): void };

const IDLE_MS = 5 * 60_000;
// Each speaker has one request at a time. Past this many, a clear refusal beats a long wait.
const MAX_WAITING = 16;

/**
 * The local recogniser. It has a process of its own, so decoding never holds up a request, a crash in native code
 * cannot take the server down, and its memory is given back when nobody dictates.
 */
export class LocalSpeech {
  private child: ChildProcess | null = null;
  private readonly waiting = new Map<number, Waiting>();
  private lastId = 0;
  private idle: NodeJS.Timeout | undefined;

  constructor(private readonly config: Pick<Config, "dataDir" | "speech">) {}

  /** The model's folder. Throws what is missing, and how to get it. */
  async requireModel(): Promise<string> {
    const { dataDir, speech } = this.config;
    requireRuntime();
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
    signal.throwIfAborted();
    if (this.waiting.size >= MAX_WAITING) {
      throw new UserError("model-busy", "Too many people are dictating just now. Try again in a moment.");
    }
    this.child ??= this.start(folder);
    const id = ++this.lastId;
    clearTimeout(this.idle);
    try {
      return await new Promise((resolve, reject) => {
        this.waiting.set(id, { resolve, reject });
        signal.addEventListener("abort", () => reject(signal.reason));
        this.send({ id, audio });
      });
    } finally {
      this.send({ id });
      this.waiting.delete(id);
      if (this.waiting.size === 0) this.idle = setTimeout(() => this.stop(), IDLE_MS).unref();
    }
  }

  /** The next request starts it again. */
  stop(why = new UserError("model-server", "The speech model stopped unexpectedly. Try again.")): void {
    this.child?.kill();
    this.child = null;
    for (const { reject } of this.waiting.values()) reject(why);
  }

  private send(request: SpeechRequest): void {
    // A process that is gone reports itself, by its exit.
    this.child?.send(request, () => {});
  }

  private start(folder: string): ChildProcess {
    const here = fileURLToPath(import.meta.url);
    const program = join(dirname(here), `speech-process${extname(here)}`);
    const execArgv =
      extname(here) === ".ts" ? ["--import", pathToFileURL(createRequire(here).resolve("tsx")).href] : [];
    // Its output is dropped, because the runtime prints its inputs when it fails.
    const child = fork(program, [folder], { execArgv, serialization: "advanced", stdio: "ignore" });
    const onEnd = () => this.child === child && this.stop();
    child.on("exit", onEnd).on("error", onEnd);
    return child.on("message", (reply: SpeechReply) => {
      if ("text" in reply) this.waiting.get(reply.id)?.resolve(reply.text);
      // A fresh process loads the model again, which may have been repaired by then.
      else if (this.child === child) this.stop(new UserError(reply.code, reply.message));
    });
  }
}

/** Without audio, it asks to stop work on the request with that id. */
export type SpeechRequest = { id: number; audio?: Float32Array };

export type SpeechReply = { id: number; text: string } | { id: number; code: string; message: string };
