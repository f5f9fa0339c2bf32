import { estimateTokens, type Model, shareContext, streamWithTools } from "@sincerely/models";
import { hasToolCall, stepCountIs } from "ai";
import { orchestratorPrompt, TALK_ONLY_PROMPT } from "../prompts";
import { createTools } from "../tools";
import type { Turn } from "../tools/turn";
import { describeSituation } from "./describe-situation";
import { historyForModel } from "./history";
import type { ChatMessage } from "./message";

export const MAX_STEPS = 5;
// More than the calls that one message can give: five requests, each with two, and the report.
const MAX_BUILT_IN_STEPS = 16;
const MAX_REPLY_TOKENS = 2_000;
// What the tools' descriptions and schemas take of a context, with room for a step's results.
const TOOL_TOKENS = 1_400;

export type Conversation = {
  /** Chooses the tools and answers: the owner's model, or the built-in one. */
  agent: Model;
  /** False for a model that cannot call them. */
  withTools: boolean;
  /** Ends with the message to answer. */
  chat: ChatMessage[];
  signal?: AbortSignal;
};

export async function createOrchestratorStream(turn: Turn, { agent, withTools, chat, signal }: Conversation) {
  const instructions = withTools ? orchestratorPrompt().text : TALK_ONLY_PROMPT;
  const room =
    shareContext(agent, MAX_REPLY_TOKENS).prompt - estimateTokens(instructions) - (withTools ? TOOL_TOKENS : 0);
  return streamWithTools(agent, {
    system: turn.builtIn ? instructions : `${instructions}\n\n${await describeSituation(turn, room / 2)}`,
    messages: await historyForModel(chat, { tokens: room / 2, withTools }),
    tools: withTools ? createTools(turn) : undefined,
    // An edit is reported by code, so the model's turn ends with it.
    stopWhen: turn.builtIn ? stepCountIs(MAX_BUILT_IN_STEPS) : [stepCountIs(MAX_STEPS), hasToolCall("reviseDraft")],
    maxOutputTokens: MAX_REPLY_TOKENS,
    signal,
  });
}
