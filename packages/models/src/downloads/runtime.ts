import { existsSync } from "node:fs";
import { basename, dirname, join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import type * as Transformers from "@huggingface/transformers";
import { UserError } from "@sincerely/core";
import type { LocalModel } from "./catalogue";
import { folderOf } from "./model-files";

const INSTALLED = `${sep}node_modules${sep}sincerely${sep}`;
// Its install script only fetches binaries for CUDA.
const RUNTIME = "--ignore-scripts @huggingface/transformers@4";

/** How to put the local-model runtime where Sincerely will find it, given any of Sincerely's own files. */
export function adviceOnAddingRuntime(ownFile: string): string {
  const at = ownFile.lastIndexOf(INSTALLED);
  if (at < 0) return "To add it, delete the clone's node_modules folder and run: npm start";
  const parent = ownFile.slice(0, at) || sep;
  // npm keeps global packages in PREFIX/lib, or on Windows in PREFIX itself, with no package.json beside them.
  const place = existsSync(join(parent, "package.json"))
    ? `--prefix "${parent}"`
    : `--global --prefix "${basename(parent) === "lib" ? dirname(parent) : parent}"`;
  return `To add it, run this and start Sincerely again: npm install ${place} ${RUNTIME}`;
}

type Pipeline = Transformers.FeatureExtractionPipeline;

// Got this way, `require` is out of a bundler's sight. The library is optional, and has native binaries.
const requireLate = process.getBuiltinModule("node:module").createRequire(import.meta.url);

// Routes are bundled apart, and a model should be in memory once. A failure is kept too, so that it costs only once.
const shared = globalThis as { sincerelyPipelines?: Map<string, Promise<Pipeline>> };
shared.sincerelyPipelines ??= new Map();
const pipelines = shared.sincerelyPipelines;

export function loadRuntime(): typeof Transformers {
  requireRuntime();
  try {
    const runtime: typeof Transformers = requireLate("@huggingface/transformers");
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
export function requireRuntime(): string {
  try {
    return requireLate.resolve("@huggingface/transformers");
  } catch {
    throw new UserError(
      "model-runtime-missing",
      `Local models need the optional package @huggingface/transformers, which is not installed. Sincerely works without them. ${adviceOnAddingRuntime(fileURLToPath(import.meta.url))}`,
    );
  }
}

/** Loads a downloaded sentence model from disk. */
export function openModel(dataDir: string, model: LocalModel): Promise<Pipeline> {
  const folder = folderOf(dataDir, model);
  const pipeline = pipelines.get(folder) ?? startPipeline(folder);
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

async function startPipeline(folder: string): Promise<Pipeline> {
  const { pipeline } = loadRuntime();
  // The inputs are short, and the server has other requests to answer.
  const options = { dtype: "q8", local_files_only: true, session_options: { intraOpNumThreads: 1 } } as const;
  return pipeline("feature-extraction", folder, options).catch(() => {
    throw new UserError("model-not-loaded", "The model could not be loaded. Download it again to repair its files.");
  });
}
