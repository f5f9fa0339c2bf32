import type { DraftKind } from "@sincerely/documents";
import type { InferUITools, UIMessage } from "ai";
import type { AssistantTools } from "../tools";

/** Streamed while a writer works, and never stored: the whole text so far. */
export type DraftProgress = { kind: DraftKind; writer: string; text: string };

export type ChatMessage = UIMessage<never, { draft: DraftProgress }, InferUITools<AssistantTools>>;

/** One message from the user. The server holds the history. */
export type ChatRequest = {
  /** Null in the opening chat. */
  applicationId: string | null;
  /** The draft on the canvas, which "looks good" and "another version" mean. */
  draftId: string | null;
  id: string;
  text: string;
  /** The user's answer to "What is this?", without which a long paste that is no job post is refused. */
  confirmedAs?: "job-post" | "message";
};
