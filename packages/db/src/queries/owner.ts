import { eq } from "drizzle-orm";
import type { Database } from "../database";
import { owner } from "../schema/owner";

/** The row of a statement that always yields one. */
export function onlyRow<Row>(rows: readonly Row[]): Row {
  const [row] = rows;
  if (row === undefined) throw new Error("The statement returned no row.");
  return row;
}

export const hasOwner = async (db: Database): Promise<boolean> => (await db.$count(owner)) > 0;

/** False when there is an owner already. Of several claims at once, exactly one succeeds. */
export async function claimOwnership(db: Database, userId: string): Promise<boolean> {
  const claimed = await db.insert(owner).values({ userId }).onConflictDoNothing().returning();
  return claimed.length > 0;
}

export const isOwner = async (db: Database, userId: string): Promise<boolean> =>
  (await db.$count(owner, eq(owner.userId, userId))) > 0;

/** Builds a query once for each database. For those of every request, where building costs as much as running. */
export function prepared<Query>(build: (db: Database) => Query): (db: Database) => Query {
  const built = new WeakMap<Database, Query>();
  return (db) => {
    const query = built.get(db) ?? build(db);
    built.set(db, query);
    return query;
  };
}
