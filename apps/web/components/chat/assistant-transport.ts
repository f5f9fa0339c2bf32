import type { ChatMessage, ChatRequest } from "@sincerely/ai";
import type { Progress } from "@sincerely/revise";
import type { DraftProgress } from "@sincerely/workspace";
import { DefaultChatTransport, readUIMessageStream, type UIMessageChunk } from "ai";
import { fetchOk } from "@/lib/api-client";

export type StreamEvent =
  | { type: "progress"; progress: DraftProgress }
  | { type: "revising"; progress: Progress }
  | { type: "result"; toolName: string; result: unknown };

type Listener = { signal: AbortSignal; onEvent: (event: StreamEvent) => void; onReply: (reply: ChatMessage) => void };

/** Reports the reply each time it grows. Throws if it failed or broke off, after reporting all that did arrive. */
export async function streamReply(request: ChatRequest, { signal, onEvent, onReply }: Listener): Promise<void> {
  const stream = await new AssistantTransport(onEvent).sendMessages({
    trigger: "submit-message",
    chatId: request.applicationId ?? "opening",
    messageId: request.id,
    messages: [],
    body: request,
    abortSignal: signal,
  });
  const errors: unknown[] = [];
  const replies = readUIMessageStream<ChatMessage>({ stream, onError: (error) => errors.push(error) });
  for await (const reply of replies) onReply(reply);
  if (errors.length > 0) throw errors[0];
}

/** Sends one message, since the server holds the history, and reports draft text and tool results in their order. */
class AssistantTransport extends DefaultChatTransport<ChatMessage> {
  readonly #onEvent: (event: StreamEvent) => void;

  constructor(onEvent: (event: StreamEvent) => void) {
    super({
      prepareSendMessagesRequest: ({ body = {} }) => ({ body }),
      fetch: (_address, request) => fetchOk("/api/chat", { ...request, method: "POST" }),
    });
    this.#onEvent = onEvent;
  }

  protected override processResponseStream(stream: ReadableStream<Uint8Array>): ReadableStream<UIMessageChunk> {
    const toolNames = new Map<string, string>();
    const watch = new TransformStream<UIMessageChunk, UIMessageChunk>({
      transform: (chunk, controller) => {
        if (chunk.type === "data-draft") this.#onEvent({ type: "progress", progress: chunk.data as DraftProgress });
        if (chunk.type === "data-revision") this.#onEvent({ type: "revising", progress: chunk.data as Progress });
        if (chunk.type === "tool-input-available") toolNames.set(chunk.toolCallId, chunk.toolName);
        if (chunk.type === "tool-output-available") {
          this.#onEvent({ type: "result", toolName: toolNames.get(chunk.toolCallId) ?? "", result: chunk.output });
        }
        controller.enqueue(chunk);
      },
    });
    return super.processResponseStream(stream).pipeThrough(watch);
  }
}
