import type { Job } from "@sincerely/documents";
import { and, desc, eq, sql } from "drizzle-orm";
import type { Database } from "../database";
import { applications } from "../schema/applications";
import { onlyRow } from "./only-row";

export type Application = { id: string; resumeId: string | null; job: Job; createdAt: Date };
export type ApplicationSummary = { id: string; company: string | null; role: string | null; createdAt: Date };

const fields = {
  id: applications.id,
  resumeId: applications.resumeId,
  job: applications.job,
  createdAt: applications.createdAt,
};
const owned = (userId: string, id: string) => and(eq(applications.userId, userId), eq(applications.id, id));

/** Newest first. */
export const listApplications = (
  db: Database,
  userId: string,
  page: { offset: number; limit: number },
): Promise<ApplicationSummary[]> =>
  db
    .select({
      id: applications.id,
      company: sql<string | null>`${applications.job}->>'company'`,
      role: sql<string | null>`${applications.job}->>'role'`,
      createdAt: applications.createdAt,
    })
    .from(applications)
    .where(eq(applications.userId, userId))
    .orderBy(desc(applications.createdAt))
    .offset(page.offset)
    .limit(page.limit);

export async function findApplication(db: Database, userId: string, id: string): Promise<Application | null> {
  const [row] = await db.select(fields).from(applications).where(owned(userId, id));
  return row ?? null;
}

/** Gives the application that the user already has for this post, if there is one. */
export async function insertApplication(
  db: Database,
  userId: string,
  values: { job: Job; postDigest: string; resumeId: string | null },
): Promise<{ application: Application; existing: boolean }> {
  const [inserted] = await db
    .insert(applications)
    .values({ ...values, userId })
    .onConflictDoNothing()
    .returning(fields);
  if (inserted) return { application: inserted, existing: false };

  const samePost = and(eq(applications.userId, userId), eq(applications.postDigest, values.postDigest));
  return { application: onlyRow(await db.select(fields).from(applications).where(samePost)), existing: true };
}

export async function updateApplication(
  db: Database,
  userId: string,
  id: string,
  change: Partial<Omit<Application, "id" | "createdAt">>,
): Promise<void> {
  await db
    .update(applications)
    .set({ ...change, updatedAt: new Date() })
    .where(owned(userId, id));
}

export const deleteApplication = async (db: Database, userId: string, id: string): Promise<boolean> =>
  (await db.delete(applications).where(owned(userId, id)).returning({ id: applications.id })).length > 0;
