import { type Database, listNotes, listResumes, type StoredResume } from "@sincerely/db";
import type { Note } from "@sincerely/documents";

export type ProfileView = { resumes: StoredResume[]; notes: Note[] };

export async function viewProfile(db: Database, userId: string): Promise<ProfileView> {
  const [resumes, notes] = await Promise.all([listResumes(db, userId), listNotes(db, userId)]);
  return { resumes, notes };
}
