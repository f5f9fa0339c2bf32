import { lte, sql } from "drizzle-orm";
import type { Database } from "../database";
import { requestCounts } from "../schema/request-counts";
import { onlyRow } from "./owner";

const { count, resetsAt } = requestCounts;

/** Counts one request, in one statement. A window opens with its first request and lasts `windowMs`. */
export async function countRequest(db: Database, key: string, now: Date, windowMs: number) {
  const isOver = lte(resetsAt, now);
  return onlyRow(
    await db
      .insert(requestCounts)
      .values({ key, count: 1, resetsAt: new Date(now.getTime() + windowMs) })
      .onConflictDoUpdate({
        target: requestCounts.key,
        set: {
          count: sql`case when ${isOver} then 1 else ${count} + 1 end`,
          resetsAt: sql`case when ${isOver} then excluded.resets_at else ${resetsAt} end`,
        },
      })
      .returning({ count, resetsAt }),
  );
}

export async function deleteExpiredRequestCounts(db: Database, now: Date): Promise<void> {
  await db.delete(requestCounts).where(lte(resetsAt, now));
}
