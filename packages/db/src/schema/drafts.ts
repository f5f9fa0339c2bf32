import type { Contact, DraftKind, Job, LengthLimit, OriginRange } from "@sincerely/core";
import { integer, jsonb, pgTable, primaryKey, text, timestamp, uniqueIndex } from "drizzle-orm/pg-core";
import { applications } from "./applications";
import { createdAt, ownerId, randomId, updatedAt } from "./columns";

export const drafts = pgTable(
  "drafts",
  {
    id: randomId(),
    userId: ownerId(),
    applicationId: text("application_id")
      .notNull()
      .references(() => applications.id, { onDelete: "cascade" }),
    kind: text("kind").$type<DraftKind>().notNull(),
    /** The form's question, for an answer. Empty otherwise, so that the index below holds. */
    question: text("question").notNull().default(""),
    /** The job that the text was first written for, when it was reused. */
    earlierJob: jsonb("earlier_job").$type<Job>(),
    limit: jsonb("length_limit").$type<LengthLimit>(),
    /** Null for a draft that goes by the application's answers. */
    contact: jsonb("contact").$type<Contact>(),
    /** The chat message that asked for it. */
    request: text("request"),
    /** The number of the current version. */
    version: integer("version").notNull(),
    /** Rises with every save. A save names the revision it started from, so two tabs cannot overwrite each other. */
    revision: integer("revision").notNull(),
    /** How many times a writer has written it. */
    generations: integer("generations").notNull(),
    createdAt: createdAt(),
  },
  (table) => [uniqueIndex("drafts_kind_idx").on(table.applicationId, table.kind, table.question)],
);

export const draftVersions = pgTable(
  "draft_versions",
  {
    draftId: text("draft_id")
      .notNull()
      .references(() => drafts.id, { onDelete: "cascade" }),
    userId: ownerId(),
    version: integer("version").notNull(),
    cause: text("cause", { enum: ["written", "edited", "restored", "reused", "pasted", "revised"] }).notNull(),
    text: text("text").notNull(),
    subject: text("subject"),
    origins: jsonb("origins").$type<OriginRange[]>().notNull(),
    /** The writer whose draft this is, or grew from. */
    writer: text("writer").notNull(),
    approvedAt: timestamp("approved_at", { withTimezone: true }),
    createdAt: createdAt(),
    updatedAt: updatedAt(),
  },
  (table) => [primaryKey({ columns: [table.draftId, table.version] })],
);
