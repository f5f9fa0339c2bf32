import { UserError } from "@sincerely/core";
import { classifyMessage } from "@sincerely/documents";
import { MAX_ANSWER_CHARACTERS } from "@sincerely/workspace";
import type { ChatRequest } from "../agents/message";
import type { Situation } from "../agents/situation";
import { opensAsRequest } from "../intents/message-subject";

const count = (text: string, pattern: RegExp) => text.match(pattern)?.length ?? 0;

// An applicant speaks of "I", and a post of "you".
const isFirstPerson = (text: string) => count(text, /\b(?:i|my|me)\b/gi) >= Math.max(1, count(text, /\byour?\b/gi));

/**
 * What a message is taken for, before anything is stored. The browser diverts samples and long pastes before sending;
 * this holds for any other client. `own-words` answers the open question, though it would pass for something else.
 */
export function admit({ text, confirmedAs }: ChatRequest, { asked }: Situation): "post" | "own-words" | "message" {
  const kind = classifyMessage(text);
  if (confirmedAs === "job-post" && kind !== "writing-sample") return "post";
  const isStory =
    asked?.topic === "story" && (kind === "writing-sample" || (kind === "job-post" && isFirstPerson(text)));
  const isLongAnswer = (asked?.topic === "story" || asked?.topic === "why") && kind === "long-paste";
  if ((isStory || isLongAnswer) && text.length <= MAX_ANSWER_CHARACTERS && !opensAsRequest(text)) return "own-words";

  if (kind === "writing-sample") {
    throw new UserError(
      "writing-sample",
      "That looks like a sample of your writing, so it was not kept. Teach your style in Settings.",
    );
  }
  if ((kind === "long-paste" || kind === "resume") && !confirmedAs) {
    throw new UserError("needs-confirmation", "That is long and does not look like a job post. Say what it is first.");
  }
  return kind === "job-post" && !confirmedAs ? "post" : "message";
}
