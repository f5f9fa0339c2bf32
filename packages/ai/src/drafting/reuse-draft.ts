import { type Database, saveWrittenDraft } from "@sincerely/db";
import { wholeTextFrom } from "@sincerely/prose";
import { requireApplication } from "../applications/require-application";
import { requireDraft } from "./require-draft";
import { type DraftView, viewDraft } from "./view-draft";

/** Copies a draft into another application. The checks then flag whatever belonged to the job it was written for. */
export async function reuseDraft(
  db: Database,
  userId: string,
  applicationId: string,
  draftId: string,
): Promise<DraftView> {
  await requireApplication(db, userId, applicationId);
  const { kind, question, limit, text, subject, writer, applicationId: from } = await requireDraft(db, userId, draftId);
  const { job: earlierJob } = await requireApplication(db, userId, from);
  // What the user typed there has been learned from there. Here it is only a starting point.
  const content = { text, subject, writer, origins: wholeTextFrom("writer", text), cause: "reused" } as const;
  const draft = await saveWrittenDraft(db, userId, { applicationId, kind, question, limit, earlierJob }, content);
  return viewDraft(db, userId, draft);
}
