import type { Database } from "@sincerely/db";
import type { Model } from "@sincerely/models";

/** What a tool closes over. The user's id comes from the login, and is absent only when there is none. */
export type ToolContext = { db: Database; userId: string | undefined; model?: Model | null };
