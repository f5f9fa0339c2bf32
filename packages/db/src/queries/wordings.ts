import type { Wording } from "@sincerely/core";
import { and, eq, getTableColumns, inArray } from "drizzle-orm";
import type { Database } from "../database";
import { wordings } from "../schema/wordings";

/** `draftId` is the draft that it was kept from, while that lasts. */
export type StoredWording = Wording & { draftId: string | null };

const { userId: _userId, sequence: _sequence, createdAt: _createdAt, ...fields } = getTableColumns(wordings);

/** Oldest first. */
export const listWordings = (db: Database, userId: string): Promise<StoredWording[]> =>
  db.select(fields).from(wordings).where(eq(wordings.userId, userId)).orderBy(wordings.sequence);

export async function insertWording(db: Database, userId: string, wording: StoredWording): Promise<void> {
  await db.insert(wordings).values({ ...wording, userId });
}

export async function updateWording(
  db: Database,
  userId: string,
  id: string,
  change: Partial<Pick<StoredWording, "text" | "facts" | "added" | "draftId">>,
): Promise<void> {
  await db
    .update(wordings)
    .set(change)
    .where(and(eq(wordings.userId, userId), eq(wordings.id, id)));
}

/** Gives those that there were. */
export const deleteWordings = (db: Database, userId: string, ids: string[]): Promise<StoredWording[]> =>
  db
    .delete(wordings)
    .where(and(eq(wordings.userId, userId), inArray(wordings.id, ids)))
    .returning(fields);
