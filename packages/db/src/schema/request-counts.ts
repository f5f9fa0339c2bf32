import { integer, pgTable, text, timestamp } from "drizzle-orm/pg-core";

/**
 * Kept in the database so that a limit holds across instances and restarts. A migration makes the table unlogged, so
 * counting a request never waits for the disk, and a crash of the database empties it.
 */
export const requestCounts = pgTable("request_counts", {
  /** A keyed hash of the tier and of who is counted: no id or address. */
  key: text("key").primaryKey(),
  count: integer("count").notNull(),
  resetsAt: timestamp("resets_at", { withTimezone: true }).notNull(),
});
