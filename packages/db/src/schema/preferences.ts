import { integer, jsonb, pgTable } from "drizzle-orm/pg-core";
import { ownerId, updatedAt } from "./columns";

/** What the user asked for outright. Apart from the fingerprint, which holds no words. */
export const preferences = pgTable("preferences", {
  userId: ownerId().primaryKey(),
  neverUse: jsonb("never_use").$type<string[]>().notNull().default([]),
  letterWords: integer("letter_words"),
  updatedAt: updatedAt(),
});
