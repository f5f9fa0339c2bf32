import { boolean, integer, jsonb, pgTable, text } from "drizzle-orm/pg-core";
import { ownerId, updatedAt } from "./columns";

/** What the user asked for outright. Apart from the fingerprint, which holds no words. */
export const preferences = pgTable("preferences", {
  userId: ownerId().primaryKey(),
  neverUse: jsonb("never_use").$type<string[]>().notNull().default([]),
  letterWords: integer("letter_words"),
  /** Null to guess it from the resume. */
  dialect: text("dialect", { enum: ["us", "uk", "ca", "au"] }),
  /** Words that the proofreader takes as spelt right. */
  dictionary: jsonb("dictionary").$type<string[]>().notNull().default([]),
  modelProofreads: boolean("model_proofreads").notNull().default(false),
  /** Whether an approval keeps their wording without being asked each time. */
  keepWording: boolean("keep_wording").notNull().default(false),
  updatedAt: updatedAt(),
});
