import type { Resume } from "@sincerely/core";
import { index, jsonb, pgTable, text } from "drizzle-orm/pg-core";
import { createdAt, ownerId, randomId, updatedAt } from "./columns";

export const resumes = pgTable(
  "resumes",
  {
    id: randomId(),
    userId: ownerId(),
    label: text("label").notNull(),
    content: jsonb("content").$type<Resume>().notNull(),
    /** The plain text that `content` was read from. Null for a resume that was added before this was kept. */
    source: text("source"),
    createdAt: createdAt(),
    updatedAt: updatedAt(),
  },
  (table) => [index("resumes_user_id_idx").on(table.userId)],
);
