import type { ApplicationStatus, Job } from "@sincerely/core";
import { and, desc, eq, getTableColumns, sql } from "drizzle-orm";
import type { Database } from "../database";
import { applications } from "../schema/applications";
import { onlyRow } from "./owner";

export type Application = Omit<typeof applications.$inferSelect, "userId" | "postDigest" | "updatedAt">;
export type ApplicationSummary = Pick<Application, "id" | "status" | "deadline" | "sentOn" | "createdAt"> &
  Pick<Job, "company" | "role">;

const { userId: _userId, postDigest: _postDigest, updatedAt: _updatedAt, ...fields } = getTableColumns(applications);
const owned = (userId: string, id: string) => and(eq(applications.userId, userId), eq(applications.id, id));
const jobField = (name: keyof Job) => sql<string | null>`${applications.job}->>${name}::text`;

const searchedText = sql`lower(concat_ws(' ', ${jobField("company")}, ${jobField("role")}, ${jobField("recipient")}, ${jobField("text")}))`;

/** Newest first. With `search`, those whose names or post hold every word of it. */
export function listApplications(
  db: Database,
  userId: string,
  {
    offset,
    limit,
    search = "",
    status,
  }: { offset: number; limit: number; search?: string; status?: ApplicationStatus },
): Promise<ApplicationSummary[]> {
  const { id, deadline, sentOn, createdAt } = applications;
  const words = search.split(/\s+/).filter(Boolean);
  return db
    .select({
      id,
      company: jobField("company"),
      role: jobField("role"),
      status: applications.status,
      deadline,
      sentOn,
      createdAt,
    })
    .from(applications)
    .where(
      and(
        eq(applications.userId, userId),
        status && eq(applications.status, status),
        ...words.map((word) => sql`strpos(${searchedText}, lower(${word})) > 0`),
      ),
    )
    .orderBy(desc(createdAt))
    .offset(offset)
    .limit(limit);
}

export async function findApplication(db: Database, userId: string, id: string): Promise<Application | null> {
  const [row] = await db.select(fields).from(applications).where(owned(userId, id));
  return row ?? null;
}

/** Holds the row until the transaction ends, so that two changes to one application take turns. */
export async function lockApplication(tx: Database, userId: string, id: string): Promise<Application | null> {
  const [row] = await tx.select(fields).from(applications).where(owned(userId, id)).for("no key update");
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
    .values({ ...values, userId, deadline: values.job.deadline })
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

export async function listCompanies(db: Database, userId: string): Promise<string[]> {
  const rows = await db
    .selectDistinct({ company: sql<string | null>`${applications.job}->>'company'` })
    .from(applications)
    .where(eq(applications.userId, userId));
  return rows.flatMap(({ company }) => company || []);
}
