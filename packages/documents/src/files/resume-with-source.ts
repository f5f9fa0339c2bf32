import type { Resume } from "@sincerely/core";
import { readDocumentText, readResumeFile } from "./read-file";

/** A resume with the plain text that it was read from, to hold the one against the other. */
export const readResumeWithSource = async (bytes: Uint8Array): Promise<{ resume: Resume; source: string }> => ({
  resume: await readResumeFile(bytes),
  source: await readDocumentText(bytes),
});
