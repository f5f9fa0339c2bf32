import { createOpenAI } from "@ai-sdk/openai";
import type { ModelConfig } from "@sincerely/config";
import { extractReasoningMiddleware, wrapLanguageModel } from "ai";
import { callsToolWhenAsked } from "./gateway";
import { fetchUntilSilent, withRetries } from "./guards";
import type { Model } from "./model";

// A model on a laptop can take minutes to load and to read a prompt before its first word.
const SILENCE_MS = 180_000;
// The tools' descriptions and the system prompt alone take about half of this.
const MIN_CONTEXT_FOR_TOOLS = 4_000;

const toolSupport = new Map<string, boolean>();
const trials = new Map<string, Model["trials"]>();

/** A server can be restarted with other options, or with another model under the same name. */
export function forgetAbilities(): void {
  toolSupport.clear();
  trials.clear();
}

export function connectModel({ id, baseUrl, apiKey, contextTokens }: ModelConfig, silenceMs = SILENCE_MS): Model {
  // Always a string: given none, the SDK would send whatever key it finds in the environment.
  const provider = createOpenAI({
    baseURL: baseUrl,
    apiKey: apiKey ?? "none",
    fetch: withRetries(fetchUntilSilent(silenceMs)),
  });
  // `chat`, because local servers lack the Responses API that the SDK calls by default.
  const language = wrapLanguageModel({
    model: provider.chat(id),
    middleware: extractReasoningMiddleware({ tagName: "think" }),
  });
  const key = `${baseUrl} ${id}`;
  if (!trials.has(key)) trials.set(key, { passed: 0, failed: 0 });

  const model: Model = {
    id,
    language,
    contextTokens,
    trials: trials.get(key),
    // A server that cannot call tools often just ignores them, so the only way to know is to try once.
    async callsTools(signal) {
      if (contextTokens && contextTokens < MIN_CONTEXT_FOR_TOOLS) return false;
      const supported = toolSupport.get(key) ?? (await callsToolWhenAsked(model, signal));
      toolSupport.set(key, supported);
      return supported;
    },
  };
  return model;
}
