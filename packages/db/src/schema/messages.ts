import { bigint, index, jsonb, pgTable, primaryKey, text } from "drizzle-orm/pg-core";
import { applications } from "./applications";
import { createdAt, ownerId } from "./columns";

export const messages = pgTable(
  "messages",
  {
    /** Chosen by the sender, so that a message sent twice is stored once. Unique for one user only. */
    id: text("id").notNull(),
    userId: ownerId(),
    /** Null in the opening chat, before a post has made an application of it. */
    applicationId: text("application_id").references(() => applications.id, { onDelete: "cascade" }),
    sequence: bigint("sequence", { mode: "number" }).generatedAlwaysAsIdentity(),
    role: text("role", { enum: ["user", "assistant"] }).notNull(),
    parts: jsonb("parts").$type<unknown[]>().notNull(),
    createdAt: createdAt(),
  },
  (table) => [
    primaryKey({ columns: [table.userId, table.id] }),
    index("messages_chat_idx").on(table.applicationId, table.userId, table.sequence),
  ],
);
