import { createReadStream } from "node:fs";
import { isUserError, UserError } from "@sincerely/core";
import { MAX_RESUME_BYTES } from "@sincerely/documents/files";
import { usageError } from "./command";

const REASONS: Record<string, string> = {
  ENOENT: "There is no such file. Check the path.",
  EISDIR: "This is a folder. Name the files in it.",
  EACCES: "You are not allowed to read this file.",
};

/** A file's bytes, or standard input's for `-`, as they come. */
export async function* streamInput(file: string): AsyncGenerator<Uint8Array> {
  try {
    yield* file === "-" ? process.stdin : createReadStream(file);
  } catch (error) {
    const { code = "unknown error" } = error as NodeJS.ErrnoException;
    throw new UserError("unreadable-file", REASONS[code] ?? `The file could not be read (${code}).`);
  }
}

/** Reading stops at the limit, so an endless pipe is refused too. */
export async function readInput(file: string): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of streamInput(file)) {
    length += chunk.length;
    if (length > MAX_RESUME_BYTES) {
      const limit = `${MAX_RESUME_BYTES / 2 ** 20} MB`;
      throw new UserError("too-large", `The file is over the limit of ${limit}. Use a smaller one.`);
    }
    chunks.push(chunk);
  }
  return new Uint8Array(Buffer.concat(chunks));
}

export function requireOneStandardInput(files: readonly (string | undefined)[]): void {
  if (files.filter((file) => file === "-").length > 1) throw usageError("Standard input (-) can be used only once.");
}

/** For a file that an option names: without it the command cannot go on, and the error says which one it was. */
export async function readNamed<Value>(file: string, read: (bytes: Uint8Array) => Value | Promise<Value>) {
  try {
    return await read(await readInput(file));
  } catch (error) {
    throw isUserError(error) ? new UserError(error.code, `${file}: ${error.message}`) : error;
  }
}
