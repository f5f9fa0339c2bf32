import { type Embedder, INTENT_GROUPS, isUserError, type Readers, UserError } from "@sincerely/core";
import { type Database, explainDatabaseFault, saveMessage } from "@sincerely/db";
import { explainFailure, type Model, modelFailure } from "@sincerely/models";
import { traced } from "@sincerely/models/tracing";
import { consumeStream, createUIMessageStream, InvalidToolInputError, type UIMessageStreamWriter } from "ai";
import { report } from "../agents/built-in/report";
import { SAYINGS } from "../agents/built-in/sayings";
import { loadChat, storeReply } from "../agents/history";
import type { ChatMessage, ChatRequest } from "../agents/message";
import { createOrchestratorStream, MAX_STEPS } from "../agents/orchestrator";
import { loadSituation } from "../agents/situation";
import { orchestratorPrompt } from "../prompts";
import type { AnyToolResult } from "../tools";
import { chanceAsked, PLAINLY, type Turn } from "../tools/turn";
import { replay, replyPrefix, writeText } from "./replay";
import { trackReply } from "./reply-in-progress";
import { admit, chooseAgent } from "./triage";

type ChatContext = {
  db: Database;
  userId: string;
  model: Model | null;
  embedder: Embedder;
  readers?: Readers;
  /** Told of bugs and broken surroundings. The error may hold user text. */
  onFault?: (error: unknown) => void;
};

const FAULT = "Something went wrong on the server, and your message was kept. Try again.";

/**
 * Stores the user's message, streams the assistant's answer and stores that too, whether or not anyone reads the stream.
 * A message that has been answered gets that answer again.
 */
export async function respond({ db, userId, embedder, onFault, ...context }: ChatContext, request: ChatRequest) {
  const model = request.writer === "built-in" ? null : context.model;
  const readers = model ? context.readers : { ...context.readers, judge: null };
  const { id, text, applicationId } = request;
  const answered = await replay(db, userId, request);
  if (answered) return answered;
  const situation = await loadSituation(db, userId, request);
  const admitted = await admit(request, situation, embedder);
  const sent = { id, role: "user", parts: [{ type: "text", text }] } satisfies ChatMessage;
  await saveMessage(db, userId, applicationId, sent);
  const tracked = await trackReply(db, userId, id);
  // Its twin may have been answered from start to end since the first look.
  const overtaken = await replay(db, userId, request);
  if (overtaken) return tracked.end().then(() => overtaken);
  const { signal } = tracked;
  const focus = { applicationId, draftId: situation.draft?.id ?? null };

  const told = new Set<string>();
  function tell(error: unknown): string {
    // The SDK reports an error again when it meets it in the stream.
    if (error instanceof Error && told.has(error.message)) return error.message;
    const isExpected = isUserError(error) || signal.aborted;
    if (!isExpected) onFault?.(error);
    const words = isUserError(error)
      ? error.message
      : isExpected
        ? "Stopped."
        : (explainDatabaseFault(error)?.message ?? FAULT);
    told.add(words);
    return words;
  }

  let isWhole = false;
  async function answer(writer: UIMessageStreamWriter<ChatMessage>): Promise<void> {
    // A button stands for the message that it is a reading of.
    const message = {
      id,
      text: admitted.settled?.text ?? text,
      isPost: admitted.isPost,
      isChosen: admitted.settled !== undefined,
    };
    const turn: Turn = {
      db,
      userId,
      model,
      embedder,
      readers,
      message,
      readings: admitted.readings,
      situation,
      choices: [],
      focus,
      onRevisionProgress: (data) => writer.write({ type: "data-revision", data, transient: true }),
      onDraftProgress(data) {
        tracked.report(data);
        writer.write({ type: "data-draft", data, transient: true });
      },
    };
    const { agent, withTools, moves } = await chooseAgent(turn, admitted, signal);
    turn.builtIn = moves;
    const chat = moves ? [sent] : upTo(id, await loadChat(db, userId, applicationId));
    const result = await createOrchestratorStream(turn, { agent, withTools, chat, signal });
    function onError(error: unknown): string {
      // An argument that the built-in agent read is out of a tool's range. The SDK reports it again, as a string.
      if (moves && (InvalidToolInputError.isInstance(error) || typeof error === "string"))
        return tell(new UserError("invalid-request", SAYINGS.badRequest));
      return tell(!moves && !explainDatabaseFault(error) ? explainFailure(error) : error);
    }
    const results: AnyToolResult[] = [];
    let ended = false;
    for await (const chunk of result.toUIMessageStream<ChatMessage>({
      sendReasoning: false,
      sendFinish: false,
      onError,
    })) {
      ended ||= chunk.type === "error" || chunk.type === "abort";
      if (chunk.type === "tool-output-available") results.push(chunk.output as AnyToolResult);
      // A failure gives its own cause and remedy, and a model must not talk over it.
      const talksOver = !moves && chunk.type.startsWith("text-") && results.at(-1)?.ok === false;
      if (!talksOver) writer.write(chunk);
    }
    if (ended) return;
    const bound = requireWhole(await result.steps, !moves);
    const closing = [!moves && closingFor(turn, results), bound].filter(Boolean).join(" ");
    if (closing) writeText(writer, "closing", `\n\n${closing}`);
    const choices = [...(moves?.choices ?? []), ...turn.choices];
    if (choices.length > 0) writer.write({ type: "data-choices", data: choices });
    isWhole = true;
    writer.write({ type: "finish" });
  }

  const notes = { writer: model?.id ?? "built-in", promptVersion: model ? orchestratorPrompt().version : undefined };
  const [forClient, forStoring] = createUIMessageStream<ChatMessage>({
    generateId: () => replyPrefix(id) + crypto.randomUUID(),
    execute: ({ writer }) =>
      traced(
        "chat",
        () => answer(writer),
        () => notes,
      ),
    onError: tell,
    onFinish({ responseMessage: reply }) {
      const parts = isWhole ? reply.parts : [...reply.parts, { type: "data-unfinished", data: true } as const];
      return storeReply(db, userId, focus.applicationId, { ...reply, parts }).finally(tracked.end);
    },
  }).tee();
  void consumeStream({ stream: forStoring, onError: onFault });
  return forClient;
}

/** When a message is tried again, the reply that broke off comes after it, and a model would take it as its own turn. */
const upTo = (id: string, chat: ChatMessage[]) =>
  chat.slice(0, chat.findIndex((message) => message.id === id) + 1 || undefined);

type Step = { text: string; finishReason: string; rawFinishReason?: string; toolCalls: readonly unknown[] };

/** Throws when the answer ended before it was done. Returns what to say when that was the bound on a model's steps. */
function requireWhole(steps: readonly Step[], isBounded: boolean): string | undefined {
  const last = steps.at(-1);
  if (isBounded && steps.length >= MAX_STEPS && last?.toolCalls.length)
    return `I stopped after ${MAX_STEPS} steps. Tell me what to do next.`;
  if (last?.finishReason === "length") throw modelFailure("token-limit");
  if (last?.finishReason === "content-filter") throw modelFailure("refusal");
  if (!last?.rawFinishReason) throw modelFailure("cut");
  if (steps.every((step) => !step.text.trim() && step.toolCalls.length === 0)) throw modelFailure("empty");
  return undefined;
}

/** What code adds to a model's reply, so that it says what became of the drafts whatever the model said. */
function closingFor(turn: Turn, results: readonly AnyToolResult[]): string {
  if (results.some(({ kind }) => kind === "reviseDraft")) return report(results);
  const wasAsked = chanceAsked(turn, ...INTENT_GROUPS.edit, ...INTENT_GROUPS.writing) >= PLAINLY;
  const isDone = results.some((result) => "draftId" in result || "asks" in result);
  return wasAsked && !isDone && turn.situation.draft ? SAYINGS.nothingChanged : "";
}
