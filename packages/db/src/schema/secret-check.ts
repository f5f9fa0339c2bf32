import { boolean, pgTable, text } from "drizzle-orm/pg-core";

/** Lets instances that share a database see whether they share a secret. */
export const secretCheck = pgTable("secret_check", {
  singleton: boolean("singleton").primaryKey().default(true),
  /** A constant, hashed with the secret as the key. */
  value: text("value").notNull(),
});
