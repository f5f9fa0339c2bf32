import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import type * as Transformers from "@huggingface/transformers";
import { isUserError, UserError } from "@sincerely/core";
import type { LocalModel } from "./catalogue";
import { folderOf } from "./model-files";

export const RUNTIME = { name: "@huggingface/transformers", versions: "^4.3.2" };

/** A package comes without the runtime, and a clone with it. */
export const IS_PACKAGE = import.meta.url.includes("/node_modules/sincerely/");

const REMEDY = IS_PACKAGE
  ? "run `sincerely models pull`"
  : "delete the clone's node_modules folder and run `npm start`";
export const NO_RUNTIME = `Local models need the optional package ${RUNTIME.name}, which is not installed. Sincerely works without them. To add them, ${REMEDY}.`;

/** Where `models pull` puts the runtime. Unlike a package's own folder, it can be written to and outlasts an upgrade. */
export const runtimeFolder = (dataDir: string): string => resolve(dataDir, "models", "runtime-4");

type Pipeline = Transformers.FeatureExtractionPipeline;

// Got this way, `require` is out of a bundler's sight. The library is optional, and has native binaries.
const requireLate = process.getBuiltinModule("node:module").createRequire(import.meta.url);

// Routes are bundled apart, and a model should be in memory once. A failure is kept too, so that it costs only once.
const shared = globalThis as { sincerelyPipelines?: Map<string, Promise<Pipeline>> };
shared.sincerelyPipelines ??= new Map();
const pipelines = shared.sincerelyPipelines;

export function loadRuntime(dataDir?: string): typeof Transformers {
  const file = requireRuntime(dataDir);
  try {
    const runtime: typeof Transformers = requireLate(file);
    Object.assign(runtime.env, { allowRemoteModels: false, useFSCache: false });
    return runtime;
  } catch {
    throw new UserError(
      "model-runtime-missing",
      "Local models cannot run here: the optional package @huggingface/transformers has no build for this computer, or is damaged. Sincerely works without them.",
    );
  }
}

/** Finds the runtime's file without loading it, which takes much memory. */
export function findRuntime(dataDir?: string): string | null {
  const places = [...(requireLate.resolve.paths(RUNTIME.name) ?? [])];
  if (dataDir) places.push(join(runtimeFolder(dataDir), "node_modules"));
  // Node remembers a package that it did not find, so it is asked only for one that is there. No restart is needed then.
  const place = places.find((folder) => existsSync(join(folder, RUNTIME.name, "package.json")));
  try {
    return place ? requireLate.resolve(RUNTIME.name, { paths: [place] }) : null;
  } catch {
    return null;
  }
}

export function requireRuntime(dataDir?: string): string {
  const file = findRuntime(dataDir);
  if (file) return file;
  throw new UserError("model-runtime-missing", NO_RUNTIME);
}

/** Loads a downloaded sentence model from disk. */
export async function openModel(dataDir: string, model: LocalModel): Promise<Pipeline> {
  const folder = folderOf(dataDir, model);
  // Not a failure to keep, since the runtime may be installed at any time.
  if (!pipelines.has(folder)) requireRuntime(dataDir);
  const pipeline = pipelines.get(folder) ?? startPipeline(dataDir, folder);
  pipelines.set(folder, pipeline);
  return pipeline;
}

/** Like `openModel`, but forgets an earlier failure. */
export function reopenModel(dataDir: string, model: LocalModel): Promise<Pipeline> {
  return openModel(dataDir, model).catch(() => {
    pipelines.delete(folderOf(dataDir, model));
    return openModel(dataDir, model);
  });
}

async function startPipeline(dataDir: string, folder: string): Promise<Pipeline> {
  const { pipeline } = loadRuntime(dataDir);
  // The inputs are short, and the server has other requests to answer.
  const options = { dtype: "q8", local_files_only: true, session_options: { intraOpNumThreads: 1 } } as const;
  return pipeline("feature-extraction", folder, options).catch(notLoaded);
}

export function notLoaded(error: unknown): never {
  if (isUserError(error)) throw error;
  throw new UserError("model-not-loaded", "The model could not be loaded. Download it again to repair its files.");
}

/** One text at a time: a quantised model scales by the batch, so in a batch a vector would depend on its company. */
export const meaningBy = async (extract: Pipeline, text: string): Promise<number[]> =>
  Array.from((await extract(text, { pooling: "mean", normalize: true })).data, Number);
