import { createHash } from "node:crypto";
import { type Job, today, withNames } from "@sincerely/core";
import {
  type Application,
  type Database,
  type Draft,
  deleteApplication,
  findApplication,
  findDraft,
  insertApplication,
  listResumes,
  lockApplication,
  updateApplication,
} from "@sincerely/db";
import { parseJob, postFingerprint } from "@sincerely/documents";
import { requireResume } from "../profile/resumes";
import { required } from "../stored/required";

export const requireApplication = async (db: Database, userId: string, id: string): Promise<Application> =>
  required(await findApplication(db, userId, id), "application");

/** Does `work` in a transaction, while no other such work is done on the application. */
export const withApplication = <Result>(
  db: Database,
  userId: string,
  id: string,
  work: (tx: Database, application: Application) => Promise<Result>,
): Promise<Result> =>
  db.transaction(async (tx) => work(tx, required(await lockApplication(tx, userId, id), "application")));

export async function savePost(db: Database, userId: string, post: string) {
  const job = parseJob(post);
  const postDigest = createHash("sha256").update(postFingerprint(job)).digest("hex");
  const [latestResume] = await listResumes(db, userId);
  return insertApplication(db, userId, { job, postDigest, resumeId: latestResume?.id ?? null });
}

export const MAX_ANSWER_CHARACTERS = 2_000;

type ApplicationChange = Partial<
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
      job: withNames(before.job, names),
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

export const requireDraft = async (db: Database, userId: string, id: string): Promise<Draft> =>
  required(await findDraft(db, userId, id), "draft");
