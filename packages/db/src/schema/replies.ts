import { boolean, jsonb, pgTable, primaryKey, text, timestamp } from "drizzle-orm/pg-core";
import { ownerId } from "./columns";

/** A row lives while a model is answering a message. */
export const repliesInProgress = pgTable(
  "replies_in_progress",
  {
    userId: ownerId(),
    messageId: text("message_id").notNull(),
    progress: jsonb("progress"),
    stopped: boolean("stopped").notNull().default(false),
    aliveAt: timestamp("alive_at", { withTimezone: true }).notNull().defaultNow(),
  },
  (table) => [primaryKey({ columns: [table.userId, table.messageId] })],
);
