import { UserError } from "@sincerely/core";
import { LOCAL_MODELS, type LocalModel, READING_MODEL, SENTENCE_MODEL, sizeOf } from "../downloads/catalogue";
import { type DownloadOptions, download } from "../downloads/download";
import { isDownloaded } from "../downloads/model-files";
import { findRuntime, loadRuntime, NO_RUNTIME, openModel, reopenModel, requireRuntime } from "../downloads/runtime";
import { localReading } from "../reading/local-reading";

export type LocalModelView = Pick<LocalModel, "name" | "title" | "purpose" | "repository"> & {
  bytes: number;
  ready: boolean;
  /** Why a downloaded model is not in use. */
  fault: string | null;
  /** Why no model can run here, and the command that mends it. */
  runtimeFault: string | null;
};

export function requireModel(name: string): LocalModel {
  const model = LOCAL_MODELS.find((known) => known.name === name);
  if (model) return model;
  const names = LOCAL_MODELS.map((known) => known.name).join(", ");
  throw new UserError("not-found", `There is no such local model. Choose from: ${names}.`);
}

export async function viewModel(dataDir: string, model: LocalModel): Promise<LocalModelView> {
  const { name, title, purpose, repository } = model;
  const runtimeFault = findRuntime(dataDir) ? null : NO_RUNTIME;
  const view = { name, title, purpose, repository, bytes: sizeOf(model), ready: false, fault: null, runtimeFault };
  if (!(await isDownloaded(dataDir, model))) return view;
  const fault = runtimeFault ?? (await faultOf(dataDir, model));
  return { ...view, ready: fault === null, fault };
}

/** Only the sentence model is loaded to find out. The others have processes of their own, which run only when needed. */
async function faultOf(dataDir: string, model: LocalModel): Promise<string | null> {
  if (model === READING_MODEL) return localReading(dataDir).fault;
  if (model.task !== "feature-extraction") return null;
  return openModel(dataDir, model).then(
    () => null,
    (error: Error) => error.message,
  );
}

/** Downloads or repairs a model. */
export async function pullModel(dataDir: string, model: LocalModel, options?: DownloadOptions) {
  const usesSentences = (model.needs ?? model) === SENTENCE_MODEL;
  // First, so that nothing is downloaded that could not run. The sentence model would load it anyway.
  if (usesSentences) loadRuntime(dataDir);
  else requireRuntime(dataDir);
  await download(dataDir, model, options);
  if (usesSentences) await reopenModel(dataDir, SENTENCE_MODEL);
  if (model === READING_MODEL) {
    const reading = localReading(dataDir);
    // Its process may hold the files as they were before.
    reading.stop();
    await reading.readPair("It works.", ["Yes"]);
  }
  return viewModel(dataDir, model);
}
