import { createHash } from "node:crypto";
import { UserError } from "@sincerely/core";
import { type Database, findLatestMessage, findMessageParts } from "@sincerely/db";
import { createUIMessageStream, getStaticToolName, isStaticToolUIPart, type UIMessageStreamWriter } from "ai";
import type { ChatMessage, ChatRequest } from "../agents/message";

export function writeText(writer: UIMessageStreamWriter<ChatMessage>, id: string, delta: string): void {
  writer.write({ type: "text-start", id });
  writer.write({ type: "text-delta", id, delta });
  writer.write({ type: "text-end", id });
}

/** A reply's id starts with this, which ties it to its message however many others have come between them. */
export const replyPrefix = (messageId: string): string =>
  `${createHash("sha256").update(messageId).digest("hex").slice(0, 20)}-`;

const isUnfinished = ({ parts }: ChatMessage) =>
  parts.some(
    (part) =>
      part.type === "data-unfinished" ||
      (isStaticToolUIPart(part) && part.output && "code" in part.output && part.output.code.startsWith("model-")),
  );

/** The reply that a message has had already, as a stream. Null when it is new, or its reply failed and it may be tried again. */
export async function replay(db: Database, userId: string, { id, text }: ChatRequest) {
  const sent = (await findMessageParts(db, userId, id)) as ChatMessage["parts"];
  if (sent.length === 0) return null;
  if (!sent.some((part) => part.type === "text" && part.text === text)) {
    throw new UserError("conflict", "Another message has that id. Send this one with a new id.");
  }
  const reply = (await findLatestMessage(db, userId, replyPrefix(id))) as ChatMessage | null;
  if (!reply || isUnfinished(reply)) return null;
  return createUIMessageStream<ChatMessage>({
    execute({ writer }) {
      writer.write({ type: "start", messageId: reply.id });
      for (const [at, part] of reply.parts.entries()) {
        if (part.type === "text") writeText(writer, `text-${at}`, part.text);
        else if (part.type === "data-choices") writer.write(part);
        else if (isStaticToolUIPart(part)) {
          const { toolCallId, input, output } = part;
          writer.write({ type: "tool-input-available", toolCallId, toolName: getStaticToolName(part), input });
          writer.write({ type: "tool-output-available", toolCallId, output });
        }
      }
      writer.write({ type: "finish" });
    },
  });
}
