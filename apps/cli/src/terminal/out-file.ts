import { writeFile } from "node:fs/promises";
import { extname, resolve } from "node:path";
import { UserError } from "@sincerely/core";
import { EXPORT_FORMATS, PAPERS } from "@sincerely/documents";
import { usageError } from "./command";

export const OUT_OPTIONS = { out: { type: "string" }, paper: { type: "string" } } as const;

const REASONS: Record<string, string> = {
  ENOENT: "Its folder does not exist. Check the path.",
  EISDIR: "This is a folder. Name a file.",
  EACCES: "You are not allowed to write here. Choose another folder.",
  EBUSY: "Another program has it open. Close it there first.",
};

/** Where and how to save a draft, or null to only print it. */
export function parseOut(options: { out?: string; paper?: string }, inputs: (string | undefined)[]) {
  const { out: path } = options;
  if (path === undefined) {
    if (options.paper !== undefined) throw usageError("--paper goes with --out.");
    return null;
  }
  const format = EXPORT_FORMATS.find((known) => `.${known}` === extname(path).toLowerCase());
  if (!format) throw usageError("--out must name a .pdf or a .docx file.");
  const paper = PAPERS.find((known) => known === (options.paper ?? "a4").toLowerCase());
  if (!paper) throw usageError(`--paper must be ${PAPERS.join(" or ")}.`);
  if (inputs.some((input) => input && resolve(input) === resolve(path))) {
    throw usageError("--out would overwrite a file that the draft is written from. Choose another name.");
  }
  return { path, format, paper };
}

export async function writeOut(path: string, bytes: Uint8Array): Promise<void> {
  try {
    await writeFile(path, bytes);
  } catch (error) {
    const { code = "unknown error" } = error as NodeJS.ErrnoException;
    throw new UserError("unwritable-file", `${path}: ${REASONS[code] ?? `It could not be written (${code}).`}`);
  }
}
