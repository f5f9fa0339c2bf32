import { type Database, listMessages, saveMessage } from "@sincerely/db";
import { classifyMessage } from "@sincerely/documents";
import { takeWithin, withoutReasoning } from "@sincerely/models";
import { requireApplication } from "@sincerely/workspace";
import { convertToModelMessages, isToolUIPart, type ModelMessage } from "ai";
import type { ChatMessage } from "./message";

const MAX_SHOWN_MESSAGES = 200;
const MAX_MESSAGES_FOR_MODEL = 20;

export async function loadChat(db: Database, userId: string, applicationId: string | null): Promise<ChatMessage[]> {
  if (applicationId !== null) await requireApplication(db, userId, applicationId);
  return (await listMessages(db, userId, applicationId, MAX_SHOWN_MESSAGES)) as ChatMessage[];
}

export async function storeReply(db: Database, userId: string, applicationId: string | null, reply: ChatMessage) {
  const parts = reply.parts.flatMap(storedPart);
  if (parts.every(({ type }) => type === "step-start" || type === "data-unfinished")) return;
  await saveMessage(db, userId, applicationId, { id: reply.id, role: "assistant", parts });
}

function storedPart(part: ChatMessage["parts"][number]): ChatMessage["parts"] {
  if (part.type === "step-start" || part.type === "data-choices" || part.type === "data-unfinished") return [part];
  if (part.type === "text") return part.text.trim() ? [{ type: "text", text: withoutReasoning(part.text) }] : [];
  // A call that failed or never ended has no result to show, and its raw input could hold anything.
  if (!isToolUIPart(part) || part.state !== "output-available") return [];
  if (part.type === "tool-updateWritingStyle") return [{ ...part, input: { artifactKind: part.input.artifactKind } }];
  return [part];
}

/**
 * The recent chat, for a model that holds tools. A pasted post is left out: the model has it as data, without
 * its bait, and never as the user's words.
 * A call and its result are parts of one message, so trimming never parts them.
 */
export function historyForModel(
  chat: readonly ChatMessage[],
  { tokens, withTools }: { tokens: number; withTools: boolean },
): Promise<ModelMessage[]> {
  const recent = chat.slice(-MAX_MESSAGES_FOR_MODEL);
  const shielded = recent.map((message, index): ChatMessage => {
    if (message.role !== "user")
      return withTools ? message : { ...message, parts: message.parts.filter(({ type }) => type === "text") };
    const isPost =
      recent[index + 1]?.parts.some(({ type }) => type === "tool-saveJob") ||
      message.parts.some((part) => part.type === "text" && classifyMessage(part.text) === "job-post");
    return isPost ? { ...message, parts: [{ type: "text", text: "[I pasted a job post.]" }] } : message;
  });
  const fitting = takeWithin(shielded.toReversed(), tokens, ({ parts }) => JSON.stringify(parts)).length;
  const kept = shielded.slice(-Math.max(1, fitting)).filter(({ parts }) => parts.length > 0);
  return convertToModelMessages(kept.slice(kept.findIndex(({ role }) => role === "user")));
}
