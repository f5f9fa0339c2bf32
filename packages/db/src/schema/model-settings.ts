import { boolean, integer, pgTable, text } from "drizzle-orm/pg-core";
import { updatedAt } from "./columns";

/** The model that the owner chose for the whole install. No row means the built-in writer. */
export const modelSettings = pgTable("model_settings", {
  singleton: boolean("singleton").primaryKey().default(true),
  modelId: text("model_id").notNull(),
  baseUrl: text("base_url").notNull(),
  encryptedKey: text("encrypted_key"),
  contextTokens: integer("context_tokens"),
  updatedAt: updatedAt(),
});
