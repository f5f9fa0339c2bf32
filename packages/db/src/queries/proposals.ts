import { and, eq } from "drizzle-orm";
import type { Database } from "../database";
import { proposals } from "../schema/proposals";

export type { OwnWords, PendingPatch } from "../schema/proposals";
export type Proposal = Omit<typeof proposals.$inferSelect, "draftId" | "userId" | "updatedAt">;

export async function findProposal(db: Database, userId: string, draftId: string): Promise<Proposal | null> {
  const { baseText, ask, patches, stats, ownWords, restyles } = proposals;
  const [row] = await db
    .select({ baseText, ask, patches, stats, ownWords, restyles })
    .from(proposals)
    .where(and(eq(proposals.userId, userId), eq(proposals.draftId, draftId)));
  return row ?? null;
}

/** Replaces the draft's earlier one. Left out, `ownWords` and `restyles` stay as they are. */
export async function saveProposal(
  db: Database,
  userId: string,
  draftId: string,
  proposal: Omit<Proposal, "ownWords" | "restyles"> & Partial<Proposal>,
): Promise<void> {
  await db
    .insert(proposals)
    .values({ ...proposal, draftId, userId })
    .onConflictDoUpdate({ target: proposals.draftId, setWhere: eq(proposals.userId, userId), set: proposal });
}

export async function deleteProposal(db: Database, userId: string, draftId: string): Promise<void> {
  await db.delete(proposals).where(and(eq(proposals.userId, userId), eq(proposals.draftId, draftId)));
}
