import { parseJob } from "@sincerely/documents";
import { readDocumentText, readResumeFile } from "@sincerely/documents/files";
import { readNamed } from "../terminal/input";

export const SOURCE_OPTIONS = { resume: { type: "string" }, job: { type: "string" } } as const;

export const readJobFile = async (bytes: Uint8Array) => parseJob(await readDocumentText(bytes));

/** For commands that can do without a resume and a post, but know their names when they have them. */
export const readSources = async ({ resume, job }: { resume?: string; job?: string }) => ({
  resume: resume ? await readNamed(resume, readResumeFile) : undefined,
  job: job ? await readNamed(job, readJobFile) : undefined,
});
