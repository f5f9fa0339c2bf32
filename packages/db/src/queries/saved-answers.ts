import { and, eq, getTableColumns, inArray } from "drizzle-orm";
import type { Database } from "../database";
import { savedAnswers } from "../schema/wordings";

/** `draftId` is the draft that it was approved in, while that lasts. `createdAt` is when the user last stood by it. */
export type SavedAnswer = Omit<typeof savedAnswers.$inferSelect, "userId">;

const { userId: _userId, ...fields } = getTableColumns(savedAnswers);

/** Oldest first. */
export const listSavedAnswers = (db: Database, userId: string): Promise<SavedAnswer[]> =>
  db
    .select(fields)
    .from(savedAnswers)
    .where(eq(savedAnswers.userId, userId))
    .orderBy(savedAnswers.createdAt, savedAnswers.id);

export async function insertSavedAnswer(db: Database, userId: string, answer: Omit<SavedAnswer, "id">): Promise<void> {
  await db.insert(savedAnswers).values({ ...answer, userId });
}

export async function updateSavedAnswer(
  db: Database,
  userId: string,
  id: string,
  change: Partial<Omit<SavedAnswer, "id">>,
): Promise<void> {
  await db
    .update(savedAnswers)
    .set(change)
    .where(and(eq(savedAnswers.userId, userId), eq(savedAnswers.id, id)));
}

export async function deleteSavedAnswers(db: Database, userId: string, ids: string[]): Promise<void> {
  await db.delete(savedAnswers).where(and(eq(savedAnswers.userId, userId), inArray(savedAnswers.id, ids)));
}
