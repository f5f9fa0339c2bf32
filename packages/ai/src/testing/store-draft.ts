import type { Job, Origin } from "@sincerely/core";
import { type Database, insertApplication, saveWrittenDraft } from "@sincerely/db";
import { wholeTextFrom } from "@sincerely/prose";

const BLANK_JOB: Job = {
  company: null,
  role: null,
  recipient: null,
  language: "en",
  reference: null,
  deadline: null,
  requirements: [],
  duties: [],
  about: [],
  text: "",
  otherCompanies: [],
  bait: [],
};

/** A cover letter with exactly this text, in an application of its own. */
export async function storeDraft(db: Database, userId: string, text: string, origin: Origin = "writer") {
  const post = { job: BLANK_JOB, postDigest: crypto.randomUUID(), resumeId: null };
  const { application } = await insertApplication(db, userId, post);
  return saveWrittenDraft(
    db,
    userId,
    { applicationId: application.id, kind: "cover-letter", limit: null },
    { text, subject: null, origins: wholeTextFrom(origin, text), writer: "built-in" },
  );
}

/** The body of a save that puts typed text in a draft's place. */
export const typedOver = ({ revision }, text, subject = null) => ({
  baseRevision: revision,
  cause: "edited",
  text,
  subject,
  origins: wholeTextFrom("typed", text),
});
