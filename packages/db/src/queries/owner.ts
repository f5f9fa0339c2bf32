import { eq } from "drizzle-orm";
import type { Database } from "../database";
import { owner } from "../schema/owner";

export const hasOwner = async (db: Database): Promise<boolean> => (await db.$count(owner)) > 0;

/** False when there is an owner already. Of several claims at once, exactly one succeeds. */
export async function claimOwnership(db: Database, userId: string): Promise<boolean> {
  const claimed = await db.insert(owner).values({ userId }).onConflictDoNothing().returning();
  return claimed.length > 0;
}

export const isOwner = async (db: Database, userId: string): Promise<boolean> =>
  (await db.$count(owner, eq(owner.userId, userId))) > 0;
