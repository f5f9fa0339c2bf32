import type { Resume } from "@sincerely/core";
import { and, desc, eq } from "drizzle-orm";
import type { Database } from "../database";
import { resumes } from "../schema/resumes";
import { onlyRow } from "./owner";

export type StoredResume = { id: string; label: string; content: Resume; source: string | null; updatedAt: Date };

const fields = {
  id: resumes.id,
  label: resumes.label,
  content: resumes.content,
  source: resumes.source,
  updatedAt: resumes.updatedAt,
};
const owned = (userId: string, id: string) => and(eq(resumes.userId, userId), eq(resumes.id, id));

/** The one added or changed last comes first. */
export const listResumes = (db: Database, userId: string): Promise<StoredResume[]> =>
  db.select(fields).from(resumes).where(eq(resumes.userId, userId)).orderBy(desc(resumes.updatedAt));

export const insertResume = async (db: Database, userId: string, label: string, content: Resume, source?: string) =>
  onlyRow<StoredResume>(await db.insert(resumes).values({ userId, label, content, source }).returning(fields));

export async function updateResume(
  db: Database,
  userId: string,
  id: string,
  change: { label?: string; content?: Resume; source?: string },
): Promise<StoredResume | null> {
  const [row] = await db
    .update(resumes)
    .set({ ...change, updatedAt: new Date() })
    .where(owned(userId, id))
    .returning(fields);
  return row ?? null;
}

export const deleteResume = async (db: Database, userId: string, id: string): Promise<boolean> =>
  (await db.delete(resumes).where(owned(userId, id)).returning({ id: resumes.id })).length > 0;
