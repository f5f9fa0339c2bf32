import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { UserError } from "@sincerely/core";
import { type Checkpoint, type ModelFile, partsOf } from "./catalogue";

export const folderOf = (dataDir: string, { repository }: Pick<Checkpoint, "repository">): string =>
  join(dataDir, "models", repository);

export const bytesAt = async (path: string): Promise<number> => (await stat(path).catch(() => null))?.size ?? 0;

/** Cheap enough to ask on every request. A file gets its name only once it is whole. */
export async function isDownloaded(dataDir: string, model: Checkpoint): Promise<boolean> {
  const found = partsOf(model).flatMap((part) =>
    part.files.map(async ({ path, bytes }) => (await bytesAt(join(folderOf(dataDir, part), path))) === bytes),
  );
  return (await Promise.all(found)).every(Boolean);
}

export function isIntact(path: string, { sha256 }: ModelFile): Promise<boolean> {
  const hash = createHash("sha256");
  return pipeline(createReadStream(path), hash).then(
    () => hash.digest("hex") === sha256,
    () => false,
  );
}

export const notSavedIn = (folder: string) => (error: NodeJS.ErrnoException) => {
  throw new UserError(
    "model-not-saved",
    `The model could not be saved in ${folder} (${error.code}). Check the free space and the folder's permissions.`,
  );
};
