import type { Database } from "@sincerely/db";
import type { Writer } from "@sincerely/documents";
import type { Embedder } from "@sincerely/revise";

/** What work on one user's drafts is done with. */
export type Desk = { db: Database; userId: string; writer: Writer; embedder: Embedder };
