import { resolve } from "node:path";
import { isUserError, type PairReading, type ReadingModels } from "@sincerely/core";
import { READING_MODEL } from "../downloads/catalogue";
import { isDownloaded } from "../downloads/model-files";
import { findRuntime } from "../downloads/runtime";
import { ModelProcess } from "../processes/model-process";

export type ReadingInput = { text: string } | { premise: string; hypothesis: readonly string[] };
export type ReadingOutput = number[] | PairReading;

// About 12 MB: the facts and drafts of some dozens of users.
const MAX_MEANINGS = 4_000;
// One letter and its post make a few hundred calls.
const MAX_WAITING = 5_000;
const LOAD_FAULTS = new Set(["model-not-loaded", "model-runtime-missing"]);

/** The reading models of one data folder. Their process starts with the first call, and ends when idle. */
class LocalReading implements ReadingModels {
  /** Why the models did not load, the last time that they were called. */
  fault: string | null = null;
  private readonly process: ModelProcess<ReadingInput, ReadingOutput>;
  /** The least recently used comes first. */
  private readonly meanings = new Map<string, Promise<number[]>>();

  constructor(dataDir: string) {
    this.process = new ModelProcess({
      title: "The reading model",
      name: "reading-process",
      beside: import.meta.url,
      args: [dataDir],
      maxWaiting: MAX_WAITING,
    });
  }

  meaningOf = (text: string): Promise<number[]> => {
    const meaning = this.meanings.get(text) ?? this.call<number[]>({ text });
    this.meanings.delete(text);
    this.meanings.set(text, meaning);
    const [oldest = text] = this.meanings.keys();
    if (this.meanings.size > MAX_MEANINGS) this.meanings.delete(oldest);
    meaning.catch(() => this.meanings.delete(text));
    return meaning;
  };

  readPair = (premise: string, hypothesis: readonly string[], signal?: AbortSignal): Promise<PairReading> =>
    this.call({ premise, hypothesis }, signal);

  warmUp = (): void => this.process.wake();

  stop = (): void => this.process.stop();

  private async call<Output extends ReadingOutput>(input: ReadingInput, signal?: AbortSignal): Promise<Output> {
    try {
      const output = await this.process.call(input, signal);
      this.fault = null;
      return output as Output;
    } catch (error) {
      if (isUserError(error) && LOAD_FAULTS.has(error.code)) this.fault = error.message;
      throw error;
    }
  }
}

const shared = globalThis as { sincerelyReading?: Map<string, LocalReading> };

/**
 * One for each data folder, whichever bundle asks. The server asks before any route does, because only its bundle has
 * the process's program beside it.
 */
export function localReading(dataDir: string): LocalReading {
  const folder = resolve(dataDir);
  shared.sincerelyReading ??= new Map();
  const reading = shared.sincerelyReading.get(folder) ?? new LocalReading(folder);
  shared.sincerelyReading.set(folder, reading);
  return reading;
}

/** Null unless the files and the runtime are there. It starts nothing, so ask on every request. */
export async function findReadingModels(dataDir: string): Promise<ReadingModels | null> {
  return (await isDownloaded(dataDir, READING_MODEL)) && findRuntime(dataDir) ? localReading(dataDir) : null;
}
