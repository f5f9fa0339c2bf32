import { constants } from "node:fs";
import { type FileHandle, mkdir, open, rename, rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import { DEFAULT_HUB, requireHub } from "@sincerely/config";
import { isUserError, UserError } from "@sincerely/core";
import { type Checkpoint, type ModelFile, partsOf, sizeOf } from "./catalogue";
import { bytesAt, folderOf, isIntact, notSavedIn } from "./model-files";

export type DownloadProgress = { bytes: number; total: number };

export type DownloadOptions = {
  hub?: string;
  signal?: AbortSignal;
  /** Called at most once for each per cent. */
  onProgress?: (progress: DownloadProgress) => void;
};

type Transfer = { url: URL; file: ModelFile; path: string; signal?: AbortSignal; onBytes(bytes: number): void };

// A slow line may take as long as it needs, as long as something arrives.
const MAX_SILENCE_MS = 30_000;
// For one file. A connection that brought nothing is not tried again.
const MAX_CONNECTIONS = 10;

const failed = (why: string) => new UserError("model-download-failed", why);

/** Fetches the files that are missing or damaged, each from where an earlier try left off. */
export async function download(dataDir: string, model: Checkpoint, options: DownloadOptions = {}): Promise<void> {
  const { hub = DEFAULT_HUB, signal, onProgress } = options;
  const total = sizeOf(model);
  let [done, reported] = [0, -1];
  const onBytes = (ofFile: number) => {
    const percent = Math.floor((100 * (done + ofFile)) / total);
    if (percent <= reported) return;
    reported = percent;
    onProgress?.({ bytes: done + ofFile, total });
  };
  for (const part of partsOf(model)) {
    for (const file of part.files) {
      const path = join(folderOf(dataDir, part), file.path);
      if (!(await isIntact(path, file))) {
        const url = new URL(`${requireHub(hub)}/${part.repository}/resolve/${part.revision ?? "main"}/${file.path}`);
        await fetchFile({ url, file, path, signal, onBytes });
      }
      onBytes(file.bytes);
      done += file.bytes;
    }
  }
}

async function fetchFile(transfer: Transfer): Promise<void> {
  const { url, file, path, signal } = transfer;
  const partial = `${path}.part`;
  const notSaved = notSavedIn(dirname(path));
  // This may be what creates the data folder, which is private.
  await mkdir(dirname(path), { recursive: true, mode: 0o700 }).catch(notSaved);
  // Never appended to or emptied, so two downloads at once only write the same bytes to the same places.
  const handle = await open(partial, constants.O_WRONLY | constants.O_CREAT).catch(notSaved);
  try {
    let held = await bytesAt(partial);
    for (let connection = 1; held < file.bytes; connection++) {
      const reached = await fetchRest(transfer, handle, held);
      if (signal?.aborted) throw failed("The download was stopped.");
      if (reached <= held || (reached < file.bytes && connection === MAX_CONNECTIONS)) {
        throw failed(`The download from ${url.host} failed. Check the internet connection, then try again.`);
      }
      held = reached;
    }
    await handle.sync().catch(notSaved);
  } finally {
    await handle.close();
  }
  const isWhole = await isIntact(partial, file);
  const fault = await (isWhole ? rename(partial, path) : rm(partial, { force: true })).catch((error) => error);
  // The other of two downloads may have given it its name.
  if ((isWhole && !fault) || (await isIntact(path, file))) return;
  if (fault) notSaved(fault);
  throw failed(`${url.host} sent a different ${file.path} than expected. Try again, or update Sincerely.`);
}

/** How far into the file one connection got: past its end, if the hub has a file of another length. */
async function fetchRest({ url, file, path, signal, onBytes }: Transfer, handle: FileHandle, from: number) {
  const hangUp = new AbortController();
  const silence = setTimeout(() => hangUp.abort(), MAX_SILENCE_MS);
  let reached = from;
  try {
    if (from > 0) onBytes(from);
    const response = await fetch(url, {
      headers: from > 0 ? { range: `bytes=${from}-` } : {},
      signal: AbortSignal.any([hangUp.signal, ...(signal ? [signal] : [])]),
    });
    if (response.status === 416) return Number.POSITIVE_INFINITY;
    if (!response.ok || !response.body) throw failed(`${url.host} answered ${response.status}. Try again later.`);
    // A mirror that knows no ranges sends it all again.
    if (response.status !== 206) reached = 0;
    const reader = response.body.getReader();
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      if (reached + chunk.value.length > file.bytes) return Number.POSITIVE_INFINITY;
      // A disk that is filling up takes part of a write, and refuses only the next.
      for (let rest = chunk.value; rest.length > 0; ) {
        const { bytesWritten } = await handle.write(rest, 0, rest.length, reached).catch(notSavedIn(dirname(path)));
        reached += bytesWritten;
        rest = rest.subarray(bytesWritten);
      }
      silence.refresh();
      onBytes(reached);
    }
  } catch (error) {
    if (isUserError(error)) throw error;
  } finally {
    clearTimeout(silence);
    hangUp.abort();
  }
  return reached;
}
