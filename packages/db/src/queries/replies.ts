import { and, eq, gt, isNull, lte, sql } from "drizzle-orm";
import type { Database } from "../database";
import { messages } from "../schema/messages";
import { repliesInProgress as replies } from "../schema/replies";

const owned = (userId: string, messageId: string) => and(eq(replies.userId, userId), eq(replies.messageId, messageId));
const ago = (ms: number) => sql`now() - ${ms}::int * interval '1 millisecond'`;

/** False when that message is being answered already. Clears the user's replies that have been quiet for `abandonedMs`. */
export async function startReply(
  db: Database,
  userId: string,
  messageId: string,
  abandonedMs: number,
): Promise<boolean> {
  await db.delete(replies).where(and(eq(replies.userId, userId), lte(replies.aliveAt, ago(abandonedMs))));
  return (await db.insert(replies).values({ userId, messageId }).onConflictDoNothing().returning()).length > 0;
}

/** False once the user has asked for it to stop. */
export async function renewReply(db: Database, userId: string, messageId: string, progress: unknown): Promise<boolean> {
  const [row] = await db
    .update(replies)
    .set({ progress, aliveAt: sql`now()` })
    .where(owned(userId, messageId))
    .returning({ stopped: replies.stopped });
  return row?.stopped !== true;
}

export async function stopReply(db: Database, userId: string, messageId: string): Promise<void> {
  await db.update(replies).set({ stopped: true }).where(owned(userId, messageId));
}

export async function endReply(db: Database, userId: string, messageId: string): Promise<void> {
  await db.delete(replies).where(owned(userId, messageId));
}

/** The live reply in a chat. A null `applicationId` is the opening chat. */
export async function findReply(db: Database, userId: string, applicationId: string | null, abandonedMs: number) {
  const inChat = applicationId === null ? isNull(messages.applicationId) : eq(messages.applicationId, applicationId);
  const [row] = await db
    .select({ messageId: replies.messageId, progress: replies.progress })
    .from(replies)
    .innerJoin(messages, and(eq(messages.userId, replies.userId), eq(messages.id, replies.messageId)))
    .where(and(eq(replies.userId, userId), inChat, gt(replies.aliveAt, ago(abandonedMs))));
  return row ?? null;
}
