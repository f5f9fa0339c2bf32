import type { Wording } from "@sincerely/core";
import { and, eq, getTableColumns, inArray, sql } from "drizzle-orm";
import type { Database } from "../database";
import { draftVersions } from "../schema/drafts";
import { wordings } from "../schema/wordings";

/** `draftId` is the draft that it was kept from, until that is deleted or written anew. */
export type StoredWording = Wording & { draftId: string | null };

const { userId: _userId, sequence: _sequence, createdAt: _createdAt, ...fields } = getTableColumns(wordings);

const isWrittenAnew = sql`exists (
  select from ${draftVersions} as later
  where later.draft_id = ${wordings}.draft_id and later.created_at > ${wordings}.created_at and later.cause = 'written')`;

/** Oldest first. */
export const listWordings = (db: Database, userId: string): Promise<(StoredWording & { keptAt: Date })[]> =>
  db
    .select({
      ...fields,
      keptAt: wordings.createdAt,
      draftId: sql<string | null>`case when not ${isWrittenAnew} then ${wordings.draftId} end`,
    })
    .from(wordings)
    .where(eq(wordings.userId, userId))
    .orderBy(wordings.sequence);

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
