import type { Choice } from "@sincerely/core";
import type { Progress } from "@sincerely/revise";
import type { DraftProgress } from "@sincerely/workspace";
import type { InferUITools, UIMessage } from "ai";
import type { AssistantTools } from "../tools";

type ChatData = {
  /** These two are streamed while the work goes on, and never stored. */
  draft: DraftProgress;
  revision: Progress;
  /** Buttons. Sending a label as the next message chooses it. */
  choices: Choice[];
  /** The reply failed or was stopped, so its message may be tried again. */
  unfinished: true;
};

export type ChatMessage = UIMessage<never, ChatData, InferUITools<AssistantTools>>;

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
  /** The user's way on after the model has failed. It holds for this message alone. */
  writer?: "built-in";
};
