import { createHash } from "node:crypto";
import { type Database, insertApplication, listResumes } from "@sincerely/db";
import { parseJob, postFingerprint } from "@sincerely/documents";

export async function savePost(db: Database, userId: string, post: string) {
  const job = parseJob(post);
  const postDigest = createHash("sha256").update(postFingerprint(job)).digest("hex");
  const [latestResume] = await listResumes(db, userId);
  return insertApplication(db, userId, { job, postDigest, resumeId: latestResume?.id ?? null });
}
