import { UserError } from "@sincerely/core";
import { type Database, endReply, findReply, renewReply, startReply } from "@sincerely/db";
import type { DraftProgress } from "@sincerely/workspace";

const HEARTBEAT_MS = 400;
// A reply whose server has been quiet for this long died with it.
const ABANDONED_MS = 10_000;

/** A reply that is still being written, as a page that was reloaded sees it. */
export type ReplyInProgress = { messageId: string; draft: DraftProgress | null };

export async function viewReplyInProgress(
  db: Database,
  userId: string,
  applicationId: string | null,
): Promise<ReplyInProgress | null> {
  const reply = await findReply(db, userId, applicationId, ABANDONED_MS);
  return reply && { messageId: reply.messageId, draft: reply.progress as DraftProgress | null };
}

/**
 * Lets a slow reply outlive its request. Its progress goes through the database, and so does Stop, since after a reload
 * the page may be talking to another instance.
 */
export async function trackReply(db: Database, userId: string, messageId: string) {
  if (!(await startReply(db, userId, messageId, ABANDONED_MS))) {
    throw new UserError("conflict", "That message is still being answered. Wait for it, or stop it first.");
  }
  const stopping = new AbortController();
  let progress: DraftProgress | null = null;
  const heartbeat = setInterval(() => {
    renewReply(db, userId, messageId, progress).then(
      (isWanted) => isWanted || stopping.abort(),
      // The next beat may reach the database again. The reply itself will say so if it cannot.
      () => {},
    );
  }, HEARTBEAT_MS).unref();

  return {
    signal: stopping.signal,
    report(latest: DraftProgress) {
      progress = latest;
    },
    async end() {
      clearInterval(heartbeat);
      await endReply(db, userId, messageId);
    },
  };
}
