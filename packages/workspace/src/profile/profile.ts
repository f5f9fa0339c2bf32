import { type Fact, listFacts, type Note, type Resume } from "@sincerely/core";
import { type Application, type Database, listNotes, listResumes, type StoredResume } from "@sincerely/db";

export type ProfileView = { resumes: StoredResume[]; notes: Note[] };

export async function viewProfile(db: Database, userId: string): Promise<ProfileView> {
  const [resumes, notes] = await Promise.all([listResumes(db, userId), listNotes(db, userId)]);
  return { resumes, notes };
}

/** Those of every resume, and the notes. */
export async function listAllFacts(db: Database, userId: string): Promise<Fact[]> {
  const { resumes, notes } = await viewProfile(db, userId);
  return [...resumes.flatMap(({ content }) => listFacts(content)), ...listFacts(null, notes)];
}

/** What the user says is true, for one application. */
type Material = { resume: Resume | null; notes: Note[] };

/** The application's own resume, or the latest one when it has none. */
export const resumeFor = (
  application: Application | null,
  resumes: readonly StoredResume[],
): StoredResume | undefined => resumes.find(({ id }) => id === application?.resumeId) ?? resumes[0];

export async function loadMaterial(db: Database, userId: string, application: Application | null): Promise<Material> {
  const { resumes, notes } = await viewProfile(db, userId);
  return { resume: resumeFor(application, resumes)?.content ?? null, notes };
}
