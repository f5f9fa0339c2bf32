import type { DraftKind, Tie, Wording, WordingPart } from "@sincerely/core";
import { index, integer, jsonb, pgTable, primaryKey, text } from "drizzle-orm/pg-core";
import { createdAt, ownerId, randomId } from "./columns";
import { drafts } from "./drafts";

/** The approval that a row came from, so that undoing it can take the row back. The row outlasts its application. */
const sourceDraftId = () => text("draft_id").references(() => drafts.id, { onDelete: "set null" });

export const wordings = pgTable(
  "wordings",
  {
    id: randomId(),
    /** Of two for the same place in a letter, the later one is used. */
    sequence: integer("sequence").generatedAlwaysAsIdentity(),
    userId: ownerId(),
    draftId: sourceDraftId(),
    part: text("part").$type<WordingPart>().notNull(),
    kind: text("kind").$type<DraftKind>().notNull(),
    text: text("text").notNull(),
    facts: jsonb("facts").$type<Tie[]>().notNull(),
    added: jsonb("added").$type<Wording["added"]>(),
    createdAt: createdAt(),
  },
  (table) => [index("wordings_user_id_idx").on(table.userId), index("wordings_draft_id_idx").on(table.draftId)],
);

/** Approved answers to forms' questions. */
export const savedAnswers = pgTable(
  "saved_answers",
  {
    id: randomId(),
    userId: ownerId(),
    draftId: sourceDraftId(),
    question: text("question").notNull(),
    text: text("text").notNull(),
    createdAt: createdAt(),
  },
  (table) => [
    index("saved_answers_user_id_idx").on(table.userId),
    index("saved_answers_draft_id_idx").on(table.draftId),
  ],
);

/** One row for each thing that the user removed from one approved draft. It holds ids, and no text. */
export const cuts = pgTable(
  "cuts",
  {
    userId: ownerId(),
    /** A `StockId` or a `factKey`. */
    target: text("target").notNull(),
    /** No foreign key: a cut still counts once its application is deleted. */
    draftId: text("draft_id").notNull(),
  },
  (table) => [primaryKey({ columns: [table.userId, table.target, table.draftId] })],
);
