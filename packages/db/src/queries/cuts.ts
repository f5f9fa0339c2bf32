import { and, eq, inArray } from "drizzle-orm";
import type { Database } from "../database";
import { cuts } from "../schema/wordings";

export type Cut = { target: string; draftId: string };

export const listCuts = (db: Database, userId: string): Promise<Cut[]> =>
  db
    .select({ target: cuts.target, draftId: cuts.draftId })
    .from(cuts)
    .where(eq(cuts.userId, userId))
    .orderBy(cuts.target);

/** A draft counts once, however often it is approved. */
export async function replaceCutsOf(tx: Database, userId: string, draftId: string, targets: string[]): Promise<void> {
  await tx.delete(cuts).where(and(eq(cuts.userId, userId), eq(cuts.draftId, draftId)));
  if (targets.length === 0) return;
  await tx
    .insert(cuts)
    .values(targets.map((target) => ({ userId, draftId, target })))
    .onConflictDoNothing();
}

export async function deleteCuts(db: Database, userId: string, targets: string[]): Promise<void> {
  await db.delete(cuts).where(and(eq(cuts.userId, userId), inArray(cuts.target, targets)));
}
