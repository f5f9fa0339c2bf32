import type { Embedder, Writer } from "@sincerely/core";
import type { Database } from "@sincerely/db";

/** What work on one user's drafts is done with. */
export type Desk = { db: Database; userId: string; writer: Writer; embedder: Embedder };
