import { estimateTokens, type Model, shareContext, streamWithTools } from "@sincerely/models";
import { stepCountIs } from "ai";
import { orchestratorPrompt, TALK_ONLY_PROMPT } from "../prompts";
import { createTools } from "../tools";
import type { Turn } from "../tools/turn";
import { historyForModel } from "./history";
import type { ChatMessage } from "./message";
import { describeSituation, type Situation } from "./situation";

export const MAX_STEPS = 5;
const MAX_REPLY_TOKENS = 2_000;
// What the tools' descriptions and schemas take of a context, with room for a step's results.
const TOOL_TOKENS = 1_400;

export type Conversation = {
  /** Chooses the tools and answers: the owner's model, or the rules. */
  agent: Model;
  /** False for a model that cannot call them. */
  withTools: boolean;
  situation: Situation;
  /** Ends with the message to answer. */
  chat: ChatMessage[];
  signal?: AbortSignal;
};

export async function createOrchestratorStream(
  turn: Turn,
  { agent, withTools, situation, chat, signal }: Conversation,
) {
  const instructions = withTools ? orchestratorPrompt().text : TALK_ONLY_PROMPT;
  const room =
    shareContext(agent, MAX_REPLY_TOKENS).prompt - estimateTokens(instructions) - (withTools ? TOOL_TOKENS : 0);
  return streamWithTools(agent, {
    system: `${instructions}\n\n${describeSituation(situation, room / 2)}`,
    messages: await historyForModel(chat, { tokens: room / 2, withTools }),
    tools: withTools ? createTools(turn) : undefined,
    stopWhen: stepCountIs(MAX_STEPS),
    maxOutputTokens: MAX_REPLY_TOKENS,
    signal,
  });
}
