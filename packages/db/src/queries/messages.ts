import { and, desc, eq, isNull, like, or } from "drizzle-orm";
import type { Database } from "../database";
import { messages } from "../schema/messages";

export type StoredMessage = Pick<typeof messages.$inferSelect, "id" | "role" | "parts">;

const inChat = (applicationId: string | null) =>
  applicationId === null ? isNull(messages.applicationId) : eq(messages.applicationId, applicationId);

/** The latest `limit` messages of a chat, oldest first. A null `applicationId` is the opening chat. */
export async function listMessages(
  db: Database,
  userId: string,
  applicationId: string | null,
  limit: number,
): Promise<StoredMessage[]> {
  const rows = await db
    .select({ id: messages.id, role: messages.role, parts: messages.parts })
    .from(messages)
    .where(and(eq(messages.userId, userId), inChat(applicationId)))
    .orderBy(desc(messages.sequence))
    .limit(limit);
  return rows.reverse();
}

export async function saveMessage(
  db: Database,
  userId: string,
  applicationId: string | null,
  { id, role, parts }: StoredMessage,
): Promise<void> {
  await db.insert(messages).values({ id, role, parts, userId, applicationId }).onConflictDoNothing();
}

const owned = (userId: string, id: string) => and(eq(messages.userId, userId), eq(messages.id, id));

export async function findMessageParts(db: Database, userId: string, id: string): Promise<unknown[]> {
  const [row] = await db.select({ parts: messages.parts }).from(messages).where(owned(userId, id));
  return row?.parts ?? [];
}

/** The last stored message whose id starts so. `prefix` holds no wildcard. */
export async function findLatestMessage(db: Database, userId: string, prefix: string): Promise<StoredMessage | null> {
  const [row] = await db
    .select({ id: messages.id, role: messages.role, parts: messages.parts })
    .from(messages)
    .where(and(eq(messages.userId, userId), like(messages.id, `${prefix}%`)))
    .orderBy(desc(messages.sequence))
    .limit(1);
  return row ?? null;
}

export async function updateMessageParts(db: Database, userId: string, id: string, parts: unknown[]): Promise<void> {
  await db.update(messages).set({ parts }).where(owned(userId, id));
}

/** Hands the message that held a post, and the opening chat with it, to the application made of that post. */
export async function moveMessages(db: Database, userId: string, messageId: string, applicationId: string) {
  await db
    .update(messages)
    .set({ applicationId })
    .where(and(eq(messages.userId, userId), or(eq(messages.id, messageId), isNull(messages.applicationId))));
}
