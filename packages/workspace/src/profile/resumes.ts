import { type Resume, UserError } from "@sincerely/core";
import { type Database, deleteResume, insertResume, listResumes, type StoredResume, updateResume } from "@sincerely/db";
import { readResumeWithSource } from "@sincerely/documents/files";
import { required } from "../stored/required";

export const MAX_RESUMES = 20;

export async function requireResume(db: Database, userId: string, id: string): Promise<StoredResume> {
  return required(
    (await listResumes(db, userId)).find((stored) => stored.id === id),
    "resume",
  );
}

type ImportOptions = {
  label?: string;
  replace?: string;
  /** A second look at what was read, before it is stored. */
  reread?: (resume: Resume, source: string) => Promise<Resume>;
};

/** The file is read before anything is written, so one that cannot be read leaves the earlier resume as it was. */
export async function importResume(
  db: Database,
  userId: string,
  bytes: Uint8Array,
  { label, replace, reread }: ImportOptions = {},
): Promise<StoredResume> {
  const { resume, source } = await readResumeWithSource(bytes);
  const content = (await reread?.(resume, source)) ?? resume;
  if (replace) return correctResume(db, userId, replace, { label, content, source });

  const { length } = await listResumes(db, userId);
  if (length >= MAX_RESUMES) {
    throw new UserError("too-many-resumes", `You can keep ${MAX_RESUMES} resumes. Delete or replace one first.`);
  }
  return insertResume(db, userId, label ?? (length === 0 ? "My resume" : `Resume ${length + 1}`), content, source);
}

export async function correctResume(
  db: Database,
  userId: string,
  id: string,
  change: { label?: string; content?: Resume; source?: string },
): Promise<StoredResume> {
  return required(await updateResume(db, userId, id, change), "resume");
}

export async function removeResume(db: Database, userId: string, id: string): Promise<void> {
  required(await deleteResume(db, userId, id), "resume");
}
