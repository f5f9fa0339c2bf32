import { type ModelMessage, stepCountIs } from "ai";
import { type Model, streamWithTools } from "../models";
import { DEFAULT_ORCHESTRATOR_PROMPT } from "../prompts";
import { createTools } from "../tools";
import type { Turn } from "../tools/turn";

export const MAX_STEPS = 5;
const MAX_REPLY_TOKENS = 2_000;

export type Conversation = {
  /** Chooses the tools and answers: the owner's model, or the rules. */
  agent: Model;
  /** The job, the facts and the drafts' ids, as data. */
  situation: string;
  messages: ModelMessage[];
  signal?: AbortSignal;
};

export const createOrchestratorStream = (turn: Turn, { agent, situation, messages, signal }: Conversation) =>
  streamWithTools(agent, {
    system: `${DEFAULT_ORCHESTRATOR_PROMPT}\n\n${situation}`,
    messages,
    tools: createTools(turn),
    stopWhen: stepCountIs(MAX_STEPS),
    maxOutputTokens: MAX_REPLY_TOKENS,
    signal,
  });
