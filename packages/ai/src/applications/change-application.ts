import { type Application, type Database, deleteApplication, updateApplication } from "@sincerely/db";
import type { Job } from "@sincerely/documents";
import { requireResume } from "../profile/resumes";
import { requireApplication } from "./require-application";

export type ApplicationChange = Partial<Pick<Job, "company" | "role" | "recipient">> & { resumeId?: string };

export async function changeApplication(
  db: Database,
  userId: string,
  id: string,
  { resumeId, ...names }: ApplicationChange,
): Promise<Application> {
  const { job } = await requireApplication(db, userId, id);
  if (resumeId !== undefined) await requireResume(db, userId, resumeId);
  await updateApplication(db, userId, id, { job: { ...job, ...names }, resumeId });
  return requireApplication(db, userId, id);
}

export async function removeApplication(db: Database, userId: string, id: string): Promise<void> {
  await requireApplication(db, userId, id);
  await deleteApplication(db, userId, id);
}
