import { boolean, pgTable } from "drizzle-orm/pg-core";
import { ownerId } from "./columns";

/** The first account. Every row has the same key, so the database itself lets only one sign-up win. */
export const owner = pgTable("owner", {
  singleton: boolean("singleton").primaryKey().default(true),
  userId: ownerId(),
});
