import { UserError } from "@sincerely/core";
import { LOCAL_MODELS, type LocalModel, sizeOf } from "./catalogue";
import { type DownloadOptions, download } from "./download";
import { isDownloaded } from "./model-files";
import { openModel, reopenModel, requireRuntime } from "./runtime";

export type LocalModelView = Pick<LocalModel, "name" | "title" | "purpose" | "repository"> & {
  bytes: number;
  ready: boolean;
  /** Why a downloaded model is not in use. */
  fault: string | null;
};

export function requireModel(name: string): LocalModel {
  const model = LOCAL_MODELS.find((known) => known.name === name);
  if (model) return model;
  const names = LOCAL_MODELS.map((known) => known.name).join(", ");
  throw new UserError("not-found", `There is no such local model. Choose from: ${names}.`);
}

export async function viewModel(dataDir: string, model: LocalModel): Promise<LocalModelView> {
  const { name, title, purpose, repository } = model;
  const view = { name, title, purpose, repository, bytes: sizeOf(model), ready: false, fault: null };
  if (!(await isDownloaded(dataDir, model))) return view;
  return tryOut(dataDir, model, openModel).then(
    () => ({ ...view, ready: true }),
    (error: Error) => ({ ...view, fault: error.message }),
  );
}

/** Downloads or repairs a model. */
export async function pullModel(dataDir: string, model: LocalModel, options?: DownloadOptions) {
  // First, so that nothing is downloaded that could not run.
  requireRuntime(dataDir);
  await download(dataDir, model, options);
  await tryOut(dataDir, model, reopenModel);
  return viewModel(dataDir, model);
}

/** The speech model is loaded in a process of its own, and only while someone dictates. */
async function tryOut(dataDir: string, model: LocalModel, open: typeof openModel): Promise<void> {
  if (model.task === "feature-extraction") await open(dataDir, model);
  else requireRuntime(dataDir);
}
