import { and, eq, ne, notInArray, or } from "drizzle-orm";
import type { Database } from "../database";
import { sentenceVectors as vectors } from "../schema/proposals";

const owned = (userId: string, draftId: string) => and(eq(vectors.userId, userId), eq(vectors.draftId, draftId));

/** By digest. */
export async function findVectors(db: Database, userId: string, draftId: string, embedder: string) {
  const rows = await db
    .select({ digest: vectors.digest, vector: vectors.vector })
    .from(vectors)
    .where(and(owned(userId, draftId), eq(vectors.embedder, embedder)));
  return new Map(rows.map(({ digest, vector }) => [digest, vector]));
}

/** Drops the draft's vectors that are not `embedder`'s for one of `digests`, and gives the digests that still have one. */
export async function pruneVectors(db: Database, userId: string, draftId: string, embedder: string, digests: string[]) {
  await db
    .delete(vectors)
    .where(and(owned(userId, draftId), or(ne(vectors.embedder, embedder), notInArray(vectors.digest, digests))));
  const rows = await db.select({ digest: vectors.digest }).from(vectors).where(owned(userId, draftId));
  return new Set(rows.map(({ digest }) => digest));
}

export async function insertVectors(
  db: Database,
  userId: string,
  draftId: string,
  rows: { digest: string; embedder: string; vector: number[] }[],
): Promise<void> {
  if (rows.length > 0)
    await db
      .insert(vectors)
      .values(rows.map((row) => ({ ...row, userId, draftId })))
      .onConflictDoNothing();
}
