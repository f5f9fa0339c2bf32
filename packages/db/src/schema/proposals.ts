import type { Nudge, Patch, RuleId } from "@sincerely/core";
import { index, jsonb, pgTable, primaryKey, real, text } from "drizzle-orm/pg-core";
import { ownerId, updatedAt } from "./columns";
import { drafts } from "./drafts";

const draftId = () =>
  text("draft_id")
    .notNull()
    .references(() => drafts.id, { onDelete: "cascade" });

/** A patch that waits for the user's decision. Its offsets are in `baseText`. */
export type PendingPatch = Patch & {
  id: string;
  reasons: string[];
  rules: RuleId[] /** The request that it answers. */;
  ask?: string;
  /** The nudges that that request asked of the whole draft. */
  restyles?: Nudge[];
};

/** A nudge whose patches the user accepted, and the version of the draft that they made. */
export type AcceptedRestyle = { nudge: Nudge; version: number };

/** Words of the user's for a letter. Later words for the same `slot`, such as the motive, replace them. */
export type OwnWords = { slot: string; text: string };

/** A draft's last revision: what is still on offer, and the account of what was tried. */
export const proposals = pgTable("proposals", {
  draftId: draftId().primaryKey(),
  userId: ownerId(),
  baseText: text("base_text").notNull(),
  ask: text("ask"),
  patches: jsonb("patches").$type<PendingPatch[]>().notNull(),
  stats: jsonb("stats").notNull(),
  /** The user's own words that were offered since a writer last wrote the draft, whatever they decided. */
  ownWords: jsonb("own_words").$type<OwnWords[]>().notNull().default([]),
  /** The latest for each descriptor. */
  restyles: jsonb("restyles").$type<AcceptedRestyle[]>().notNull().default([]),
  updatedAt: updatedAt(),
});

/** One for each sentence of a draft's current text. */
export const sentenceVectors = pgTable(
  "sentence_vectors",
  {
    draftId: draftId(),
    userId: ownerId(),
    /** A hash of the sentence. */
    digest: text("digest").notNull(),
    embedder: text("embedder").notNull(),
    vector: real("vector").array().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.draftId, table.digest] }),
    index("sentence_vectors_user_id_idx").on(table.userId),
  ],
);
