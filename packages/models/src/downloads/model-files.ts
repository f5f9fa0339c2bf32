import { createHash, randomUUID } from "node:crypto";
import { mkdir, readFile, rename, rm, stat, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { UserError } from "@sincerely/core";
import type { LocalModel, ModelFile } from "./catalogue";

export const folderOf = (dataDir: string, { repository }: Pick<LocalModel, "repository">): string =>
  join(dataDir, "models", repository);

export const isIntact = (file: ModelFile, content: Uint8Array): boolean =>
  createHash("sha256").update(content).digest("hex") === file.sha256;

/** Cheap enough to ask on every request. A file gets its name only once it is whole. */
export async function isDownloaded(dataDir: string, model: LocalModel): Promise<boolean> {
  if (model.needs && !(await isDownloaded(dataDir, model.needs))) return false;
  const found = await Promise.all(
    model.files.map(({ path }) => stat(join(folderOf(dataDir, model), path)).catch(() => null)),
  );
  return model.files.every(({ bytes }, index) => found[index]?.size === bytes);
}

export const holdsIntact = (folder: string, file: ModelFile): Promise<boolean> =>
  readFile(join(folder, file.path)).then(
    (content) => isIntact(file, content),
    () => false,
  );

export async function saveFile(folder: string, file: ModelFile, content: Uint8Array): Promise<void> {
  const path = join(folder, file.path);
  const partial = `${path}.${randomUUID()}.part`;
  try {
    // This may be what creates the data folder, which is private.
    await mkdir(dirname(path), { recursive: true, mode: 0o700 });
    await writeFile(partial, content, { flush: true });
    await rename(partial, path);
  } catch (error) {
    await rm(partial, { force: true }).catch(() => {});
    const { code } = error as NodeJS.ErrnoException;
    throw new UserError(
      "model-not-saved",
      `The model could not be saved in ${folder} (${code}). Check the free space and the folder's permissions.`,
    );
  }
}
