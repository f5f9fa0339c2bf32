import { existsSync } from "node:fs";
import { mkdir, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { Config } from "@sincerely/config";
import { isUserError } from "@sincerely/core";
import { LOCAL_MODELS, type LocalModel } from "../downloads/catalogue";
import type { DownloadProgress } from "../downloads/download";
import { notSavedIn } from "../downloads/model-files";
import { type LocalModelView, pullModel, viewModel } from "./pull-model";

export type PulledModelView = LocalModelView & {
  /** Where it is downloaded from. */
  host: string;
  /** A download that is under way or, with an `error`, has failed. */
  download: { bytes: number; error: string | null } | null;
};

type Listener = (progress: DownloadProgress) => void;
type Pull = {
  state: NonNullable<PulledModelView["download"]>;
  listeners: Set<Listener>;
  stopper: AbortController;
  finished: Promise<LocalModelView>;
};

/** The server's downloads. They outlast the request that began them, and a restart. */
export class BackgroundPulls {
  private readonly pulls = new Map<string, Pull>();

  constructor(private readonly config: Pick<Config, "dataDir" | "hub">) {}

  list(): Promise<PulledModelView[]> {
    const { hub } = this.config;
    const host = (URL.canParse(hub) && new URL(hub).host) || "the address in HF_ENDPOINT";
    return Promise.all(
      LOCAL_MODELS.map(async (model) => {
        // Read first, so that a download which ends meanwhile is never taken for one that was stopped.
        const download = this.pulls.get(model.name)?.state ?? null;
        return { ...(await viewModel(this.config.dataDir, model)), host, download };
      }),
    );
  }

  /** Begins a download, or joins the one under way. */
  pull(model: LocalModel, onProgress?: Listener): Promise<LocalModelView> {
    const known = this.pulls.get(model.name);
    const pull = known?.state.error === null ? known : this.begin(model);
    if (onProgress) pull.listeners.add(onProgress);
    return pull.finished;
  }

  /** Also forgets a failure. What has arrived is kept, for another time. */
  async stop(model: LocalModel): Promise<void> {
    const pull = this.pulls.get(model.name);
    this.pulls.delete(model.name);
    pull?.stopper.abort();
    await pull?.finished.catch(() => {});
    if (!this.pulls.has(model.name)) await rm(this.markerOf(model), { force: true });
  }

  /** Takes up the downloads that were under way when the server last stopped. */
  resume(): void {
    for (const model of LOCAL_MODELS) if (existsSync(this.markerOf(model))) this.begin(model);
  }

  /** Leaves them for `resume`. */
  close(): void {
    for (const { stopper } of this.pulls.values()) stopper.abort();
  }

  private markerOf = ({ name }: LocalModel) => join(this.config.dataDir, "models", `${name}.wanted`);

  private begin(model: LocalModel): Pull {
    const state: Pull["state"] = { bytes: 0, error: null };
    const [listeners, stopper] = [new Set<Listener>(), new AbortController()];
    const finished = this.run(model, stopper.signal, (progress) => {
      state.bytes = progress.bytes;
      for (const listener of listeners) listener(progress);
    });
    const pull = { state, listeners, stopper, finished };
    this.pulls.set(model.name, pull);
    finished.then(
      () => this.pulls.get(model.name) === pull && this.pulls.delete(model.name),
      (error) => {
        state.error = isUserError(error) ? error.message : "The download failed. Try again.";
      },
    );
    return pull;
  }

  private async run(model: LocalModel, signal: AbortSignal, onProgress: Listener): Promise<LocalModelView> {
    const marker = this.markerOf(model);
    await mkdir(dirname(marker), { recursive: true, mode: 0o700 })
      .then(() => writeFile(marker, ""))
      .catch(notSavedIn(dirname(marker)));
    const view = await pullModel(this.config.dataDir, model, { hub: this.config.hub, signal, onProgress });
    await rm(marker, { force: true });
    return view;
  }
}
