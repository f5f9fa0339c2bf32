import { type Embedder, isUserError } from "@sincerely/core";
import { type Database, explainDatabaseFault, saveMessage } from "@sincerely/db";
import { explainFailure, type Model, modelFailure } from "@sincerely/models";
import { traced } from "@sincerely/models/tracing";
import { consumeStream, createUIMessageStream, type UIMessageStreamWriter } from "ai";
import { loadChat, storeReply } from "../agents/history";
import type { ChatMessage, ChatRequest } from "../agents/message";
import { createOrchestratorStream, MAX_STEPS } from "../agents/orchestrator";
import { loadSituation } from "../agents/situation";
import { orchestratorPrompt } from "../prompts";
import type { Turn } from "../tools/turn";
import { trackReply } from "./reply-in-progress";
import { admit, chooseAgent } from "./triage";

type ChatContext = {
  db: Database;
  userId: string;
  model: Model | null;
  embedder: Embedder;
  /** Told of bugs and broken surroundings. The error may hold user text. */
  onFault?: (error: unknown) => void;
};

const FAULT = "Something went wrong on the server, and your message was kept. Try again.";

/** Stores the user's message, streams the assistant's answer and stores that too, whether or not anyone reads the stream. */
export async function respond({ db, userId, embedder, onFault, ...context }: ChatContext, request: ChatRequest) {
  const model = request.writer === "built-in" ? null : context.model;
  const { id, text, applicationId } = request;
  const situation = await loadSituation(db, userId, request);
  const kind = admit(request, situation);
  const message = { id, text, isPost: kind === "post", isAnswer: kind === "own-words" };
  const sent = { id, role: "user", parts: [{ type: "text", text }] } satisfies ChatMessage;
  await saveMessage(db, userId, applicationId, sent);
  // The rules answer at once. Only a model's reply needs following and stopping.
  const tracked = model ? await trackReply(db, userId, id) : undefined;
  const signal = tracked?.signal;
  const focus = { applicationId, draftId: situation.draft?.id ?? null };

  const told = new Set<string>();
  function tell(error: unknown): string {
    // The SDK reports an error again when it meets it in the stream.
    if (error instanceof Error && told.has(error.message)) return error.message;
    const isExpected = isUserError(error) || signal?.aborted;
    if (!isExpected) onFault?.(error);
    const words = isUserError(error)
      ? error.message
      : isExpected
        ? "Stopped."
        : (explainDatabaseFault(error)?.message ?? FAULT);
    told.add(words);
    return words;
  }

  async function answer(writer: UIMessageStreamWriter<ChatMessage>): Promise<void> {
    const { agent, withTools } = await chooseAgent(model, message, situation, signal);
    const modelDecides = agent === model;
    const turn: Turn = {
      db,
      userId,
      model,
      embedder,
      modelDecides,
      message,
      asked: situation.asked,
      focus,
      onRevisionProgress: (data) => writer.write({ type: "data-revision", data, transient: true }),
      onDraftProgress(data) {
        tracked?.report(data);
        writer.write({ type: "data-draft", data, transient: true });
      },
    };
    const chat = modelDecides ? upTo(id, await loadChat(db, userId, applicationId)) : [sent];
    const result = await createOrchestratorStream(turn, { agent, withTools, situation, chat, signal });
    const onError = (error: unknown) =>
      tell(modelDecides && !explainDatabaseFault(error) ? explainFailure(error) : error);
    let ended = false;
    for await (const chunk of result.toUIMessageStream<ChatMessage>({
      sendReasoning: false,
      sendFinish: false,
      onError,
    })) {
      ended ||= chunk.type === "error" || chunk.type === "abort";
      writer.write(chunk);
    }
    if (!ended) close(writer, await result.steps);
  }

  const notes = { writer: model?.id ?? "built-in", promptVersion: model ? orchestratorPrompt().version : undefined };
  const [forClient, forStoring] = createUIMessageStream<ChatMessage>({
    generateId: () => crypto.randomUUID(),
    execute: ({ writer }) =>
      traced(
        "chat",
        () => answer(writer),
        () => notes,
      ),
    onError: tell,
    onFinish: ({ responseMessage }) =>
      storeReply(db, userId, focus.applicationId, responseMessage).finally(tracked?.end),
  }).tee();
  void consumeStream({ stream: forStoring, onError: onFault });
  return forClient;
}

/** When a message is tried again, the reply that broke off comes after it, and a model would take it as its own turn. */
const upTo = (id: string, chat: ChatMessage[]) =>
  chat.slice(0, chat.findIndex((message) => message.id === id) + 1 || undefined);

type Step = { text: string; finishReason: string; rawFinishReason?: string; toolCalls: readonly unknown[] };

/** Says why the answer ended, when it was not because it was done. */
function close(writer: UIMessageStreamWriter<ChatMessage>, steps: readonly Step[]): void {
  const last = steps.at(-1);
  if (steps.length >= MAX_STEPS && last?.toolCalls.length) {
    writer.write({ type: "text-start", id: "bound" });
    writer.write({
      type: "text-delta",
      id: "bound",
      delta: `I stopped after ${MAX_STEPS} steps. Tell me what to do next.`,
    });
    writer.write({ type: "text-end", id: "bound" });
  } else if (last?.finishReason === "length") {
    throw modelFailure("token-limit");
  } else if (last?.finishReason === "content-filter") {
    throw modelFailure("refusal");
  } else if (!last?.rawFinishReason) {
    throw modelFailure("cut");
  } else if (steps.every((step) => !step.text.trim() && step.toolCalls.length === 0)) {
    throw modelFailure("empty");
  }
  writer.write({ type: "finish" });
}
