import { type Application, type Database, deleteApplication, updateApplication } from "@sincerely/db";
import type { Job } from "@sincerely/documents";
import { requireResume } from "../profile/resumes";
import { today } from "../today";
import { requireApplication, withApplication } from "./require-application";

export const MAX_ANSWER_CHARACTERS = 2_000;

export type ApplicationChange = Partial<
  Pick<Job, "company" | "role" | "recipient"> &
    Pick<Application, "status" | "deadline" | "sentOn" | "answers"> & { resumeId: string }
>;

export function changeApplication(
  db: Database,
  userId: string,
  id: string,
  { resumeId, status, deadline, sentOn, answers, ...names }: ApplicationChange,
): Promise<Application> {
  return withApplication(db, userId, id, async (tx, before) => {
    if (resumeId !== undefined) await requireResume(tx, userId, resumeId);
    const isNewlySent = status === "sent" && before.status !== "sent" && !before.sentOn;
    await updateApplication(tx, userId, id, {
      job: { ...before.job, ...names },
      answers: { ...before.answers, ...answers },
      resumeId,
      deadline,
      // Each of the two implies the other, unless the user says otherwise.
      status: status ?? (sentOn && before.status === "drafting" ? "sent" : undefined),
      sentOn: sentOn ?? (isNewlySent ? today() : sentOn),
    });
    return requireApplication(tx, userId, id);
  });
}

export async function removeApplication(db: Database, userId: string, id: string): Promise<void> {
  await requireApplication(db, userId, id);
  await deleteApplication(db, userId, id);
}
