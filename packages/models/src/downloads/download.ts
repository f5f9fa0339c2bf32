import { isUserError, UserError } from "@sincerely/core";
import { type Checkpoint, type ModelFile, sizeOf } from "./catalogue";
import { folderOf, holdsIntact, isIntact, saveFile } from "./model-files";

export type DownloadProgress = { bytes: number; total: number };

export type DownloadOptions = {
  hub?: string;
  signal?: AbortSignal;
  /** Called at most once for each per cent. */
  onProgress?: (progress: DownloadProgress) => void;
};

const HUB = "https://huggingface.co";
// A slow line may take as long as it needs, as long as something arrives.
const MAX_SILENCE_MS = 30_000;

const failed = (why: string) => new UserError("model-download-failed", why);

/** Fetches the files that are missing or damaged. The only use of the network by local models. */
export async function download(dataDir: string, model: Checkpoint, options: DownloadOptions = {}): Promise<void> {
  const { hub = HUB, signal, onProgress } = options;
  const [folder, total] = [folderOf(dataDir, model), sizeOf(model)];
  let [done, reported] = [0, -1];
  const report = (bytes: number) => {
    const percent = Math.floor((100 * bytes) / total);
    if (percent > reported) onProgress?.({ bytes, total });
    reported = percent;
  };
  for (const file of model.files) {
    if (!(await holdsIntact(folder, file))) {
      const url = new URL(`${hub}/${model.repository}/resolve/main/${file.path}`);
      await saveFile(folder, file, await fetchFile(url, file, (bytes) => report(done + bytes), signal));
    }
    done += file.bytes;
    report(done);
  }
}

async function fetchFile(url: URL, file: ModelFile, onBytes: (bytes: number) => void, signal?: AbortSignal) {
  const hangUp = new AbortController();
  const silence = setTimeout(() => hangUp.abort(), MAX_SILENCE_MS);
  const content = new Uint8Array(file.bytes);
  const wrongFile = failed(`${url.host} sent a different ${file.path} than expected. Try again, or update Sincerely.`);
  try {
    const response = await fetch(url, { signal: AbortSignal.any([hangUp.signal, ...(signal ? [signal] : [])]) });
    if (!response.ok || !response.body) throw failed(`${url.host} answered ${response.status}. Try again later.`);
    const reader = response.body.getReader();
    let received = 0;
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      if (received + chunk.value.length > file.bytes) throw wrongFile;
      content.set(chunk.value, received);
      received += chunk.value.length;
      silence.refresh();
      onBytes(received);
    }
    if (!isIntact(file, content)) throw wrongFile;
    return content;
  } catch (error) {
    if (isUserError(error)) throw error;
    if (signal?.aborted) throw failed("The download was stopped.");
    throw failed(`The download from ${url.host} failed. Check the internet connection, then try again.`);
  } finally {
    clearTimeout(silence);
    hangUp.abort();
  }
}
