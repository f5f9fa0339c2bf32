import { index, pgTable, text } from "drizzle-orm/pg-core";
import { createdAt, ownerId, randomId } from "./columns";

/** Facts in the user's own words. They belong to no resume, so importing one again keeps them. */
export const notes = pgTable(
  "notes",
  {
    id: randomId(),
    userId: ownerId(),
    text: text("text").notNull(),
    /** For a story: the text of the fact that it tells of. */
    about: text("about"),
    createdAt: createdAt(),
  },
  (table) => [index("notes_user_id_idx").on(table.userId)],
);
