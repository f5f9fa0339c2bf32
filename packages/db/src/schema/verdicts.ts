import type { Verdicts } from "@sincerely/core";
import { index, jsonb, pgTable, primaryKey, text } from "drizzle-orm/pg-core";
import { applications } from "./applications";
import { ownerId, updatedAt } from "./columns";

/** What has been read for meaning in an application. It holds no text, and any row can be worked out again. */
export const verdicts = pgTable(
  "verdicts",
  {
    applicationId: text("application_id")
      .notNull()
      .references(() => applications.id, { onDelete: "cascade" }),
    userId: ownerId(),
    /** A hash of the sentence, or of the post's line. */
    digest: text("digest").notNull(),
    verdict: jsonb("verdict").$type<Verdicts[string]>().notNull(),
    updatedAt: updatedAt(),
  },
  (table) => [
    primaryKey({ columns: [table.applicationId, table.digest] }),
    index("verdicts_user_id_idx").on(table.userId),
  ],
);
