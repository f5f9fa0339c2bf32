import { type Embedder, isUserError, UserError } from "@sincerely/core";
import type { Database } from "@sincerely/db";
import type { Model } from "@sincerely/models";
import type { Progress } from "@sincerely/revise";
import type { DraftProgress, Question, ToolResult } from "@sincerely/workspace";
import type { Desk } from "../drafts/load-request";
import { writerFor } from "../writers/choose-writer";

/** What a tool closes over. The user's id comes from the login, and is absent only when there is none. */
export type ToolContext = { db: Database; userId: string | undefined; model?: Model | null };

/** One message from the user, and what the tools need to act on it. None of it comes from a model. */
export type Turn = {
  db: Database;
  userId: string;
  /** Writes the drafts. Null is the built-in writer. */
  model: Model | null;
  embedder: Embedder;
  /** Whether a model chooses the tools. If so, what it wants saved waits for the user's click. */
  modelDecides: boolean;
  message: { id: string; text: string; isPost?: boolean };
  /** What the last reply asked. */
  asked: Question | null;
  /** That question with its answer, once the message has been kept as one. */
  answered?: Question;
  /** The message has gone to the cover letter as a change to accept, so the letter must not be written anew. */
  hasOffered?: boolean;
  /** What the chat is about. Saving a post moves it. */
  focus: { applicationId: string | null; draftId: string | null };
  onDraftProgress?: (progress: DraftProgress) => void;
  onRevisionProgress?: (progress: Progress) => void;
};

export const deskOf = async ({ db, userId, model, embedder }: Turn): Promise<Desk> => ({
  db,
  userId,
  embedder,
  writer: await writerFor(model),
});

export function focusedApplicationId({ focus }: Turn): string {
  if (focus.applicationId) return focus.applicationId;
  throw new UserError("no-job", "Paste the job post first, so that I know what to write about.");
}

/** Runs a tool's work. A failure that the user can mend becomes its result. */
export async function asResult<Kind extends string, Success extends object>(
  kind: Kind,
  work: () => Promise<Success>,
): Promise<ToolResult<Kind, Success>> {
  try {
    return { kind, ok: true, ...(await work()) };
  } catch (error) {
    if (isUserError(error)) return { kind, ok: false, error: error.message, code: error.code };
    throw error;
  }
}
