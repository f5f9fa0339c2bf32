import type { Verdicts } from "@sincerely/core";
import { and, desc, eq, notInArray, sql } from "drizzle-orm";
import type { Database } from "../database";
import { verdicts } from "../schema/verdicts";
import { lockApplication } from "./applications";

/** For one application: the sentences of some twenty letters, or those of one through a long evening's edits. */
export const MAX_VERDICTS = 600;

const owned = (userId: string, applicationId: string) =>
  and(eq(verdicts.userId, userId), eq(verdicts.applicationId, applicationId));

export async function findVerdicts(db: Database, userId: string, applicationId: string): Promise<Verdicts> {
  const { digest, verdict } = verdicts;
  const rows = await db.select({ digest, verdict }).from(verdicts).where(owned(userId, applicationId));
  return Object.fromEntries(rows.map((row) => [row.digest, row.verdict]));
}

/** Adds to those that are stored. It does nothing if the application was deleted while they were being read. */
export async function saveVerdicts(db: Database, userId: string, applicationId: string, found: Verdicts) {
  const rows = Object.entries(found).map(([digest, verdict]) => ({ applicationId, userId, digest, verdict }));
  if (rows.length === 0) return;
  await db.transaction(async (tx) => {
    if (!(await lockApplication(tx, userId, applicationId))) return;
    await tx
      .insert(verdicts)
      .values(rows.slice(0, MAX_VERDICTS))
      .onConflictDoUpdate({
        target: [verdicts.applicationId, verdicts.digest],
        set: { verdict: sql`excluded.verdict`, updatedAt: sql`now()` },
      });
    // The post's lines are read once, so by age alone they would be the first to go.
    const kept = tx
      .select({ digest: verdicts.digest })
      .from(verdicts)
      .where(owned(userId, applicationId))
      .orderBy(desc(sql`${verdicts.verdict}->>'of' = 'ask'`), desc(verdicts.updatedAt))
      .limit(MAX_VERDICTS);
    await tx.delete(verdicts).where(and(owned(userId, applicationId), notInArray(verdicts.digest, kept)));
  });
}
