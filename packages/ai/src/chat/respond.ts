import { type Database, saveMessage } from "@sincerely/db";
import { classifyMessage } from "@sincerely/documents";
import { isUserError, UserError } from "@sincerely/prose";
import type { Embedder } from "@sincerely/revise";
import { createUIMessageStream, type UIMessageStreamWriter } from "ai";
import { createOrchestratorStream, MAX_STEPS } from "../agents/orchestrator";
import { PLAN_FOR_POST, planFor } from "../agents/rules/plan";
import { ruleAgent } from "../agents/rules/rule-agent";
import { describeSituation, loadSituation } from "../agents/situation";
import { explainFailure, type Model, modelFailure } from "../models";
import type { Turn } from "../tools/turn";
import { historyForModel, loadChat, storeReply } from "./history";
import type { ChatMessage, ChatRequest } from "./message";

export type ChatContext = {
  db: Database;
  userId: string;
  model: Model | null;
  embedder: Embedder;
  signal?: AbortSignal;
  /** Told of bugs and broken surroundings. The error may hold user text. */
  onFault?: (error: unknown) => void;
};

const FAULT = "Something went wrong on the server, and your message was kept. Try again.";

/** Stores the user's message, streams the assistant's answer and stores that too. */
export async function respond({ db, userId, model, embedder, signal, onFault }: ChatContext, request: ChatRequest) {
  const isPost = admit(request) === "job-post";
  const situation = await loadSituation(db, userId, request);
  const { id, text, applicationId } = request;
  await saveMessage(db, userId, applicationId, { id, role: "user", parts: [{ type: "text", text }] });

  // A post always goes by the rules: there is nothing to decide, and a post must never instruct a model with tools.
  const agent = model && !isPost ? model : ruleAgent(isPost ? PLAN_FOR_POST : planFor(text, situation));
  const modelDecides = agent === model;
  const messages = modelDecides
    ? await historyForModel(upTo(id, await loadChat(db, userId, applicationId)))
    : [{ role: "user" as const, content: text }];
  const focus = { applicationId, draftId: situation.draft?.id ?? null };

  const told = new Set<string>();
  function tell(error: unknown): string {
    // The SDK reports an error again when it meets it in the stream.
    if (error instanceof Error && told.has(error.message)) return error.message;
    if (!isUserError(error)) onFault?.(error);
    const message = isUserError(error) ? error.message : FAULT;
    told.add(message);
    return message;
  }

  return createUIMessageStream<ChatMessage>({
    generateId: () => crypto.randomUUID(),
    async execute({ writer }) {
      const turn: Turn = {
        db,
        userId,
        model,
        embedder,
        modelDecides,
        onRevisionProgress: (data) => writer.write({ type: "data-revision", data, transient: true }),
        message: { id, text },
        asked: situation.asked,
        focus,
        onDraftProgress: (data) => writer.write({ type: "data-draft", data, transient: true }),
      };
      const result = createOrchestratorStream(turn, {
        agent,
        situation: describeSituation(situation),
        messages,
        signal,
      });
      const chunks = result.toUIMessageStream<ChatMessage>({
        sendReasoning: false,
        sendFinish: false,
        onError: (error) => tell(modelDecides ? explainFailure(error) : error),
      });
      let ended = false;
      for await (const chunk of chunks) {
        ended ||= chunk.type === "error" || chunk.type === "abort";
        writer.write(chunk);
      }
      if (!ended) close(writer, await result.steps);
    },
    onError: tell,
    onFinish: ({ responseMessage }) => storeReply(db, userId, focus.applicationId, responseMessage),
  });
}

/** When a message is tried again, the reply that broke off comes after it, and a model would take it as its own turn. */
const upTo = (id: string, chat: ChatMessage[]) =>
  chat.slice(0, chat.findIndex((message) => message.id === id) + 1 || undefined);

/** The browser diverts these before sending. This holds for any other client, before anything is stored. */
function admit({ text, confirmedAs }: ChatRequest) {
  const kind = classifyMessage(text);
  if (kind === "writing-sample") {
    throw new UserError(
      "writing-sample",
      "That looks like a sample of your writing, so it was not kept. Teach your style in Settings.",
    );
  }
  if ((kind === "long-paste" || kind === "resume") && !confirmedAs) {
    throw new UserError("needs-confirmation", "That is long and does not look like a job post. Say what it is first.");
  }
  return confirmedAs ?? kind;
}

type Step = { text: string; finishReason: string; toolCalls: readonly unknown[] };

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
  } else if (steps.every((step) => !step.text.trim() && step.toolCalls.length === 0)) {
    throw modelFailure("empty");
  }
  writer.write({ type: "finish" });
}
