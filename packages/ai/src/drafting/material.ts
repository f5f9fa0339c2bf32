import { type Application, type Database, listNotes, listResumes } from "@sincerely/db";
import type { Note, Resume } from "@sincerely/documents";

/** What the user says is true, for one application. */
export type Material = { resume: Resume | null; notes: Note[] };

/** The application's own resume, or the latest one when it has none. */
export async function loadMaterial(db: Database, userId: string, application: Application | null): Promise<Material> {
  const [resumes, notes] = await Promise.all([listResumes(db, userId), listNotes(db, userId)]);
  const resume = resumes.find(({ id }) => id === application?.resumeId) ?? resumes[0];
  return { resume: resume?.content ?? null, notes };
}
