import { createOpenAI } from "@ai-sdk/openai";
import type { ModelConfig } from "@sincerely/config";
import type { Model } from "./model";
import { fetchUntilSilent } from "./silence";

// A model on a laptop can take minutes to load and to read a prompt before its first word.
const SILENCE_MS = 180_000;

export function connectModel({ id, baseUrl, apiKey }: ModelConfig, silenceMs = SILENCE_MS): Model {
  // Always a string: given none, the SDK would send whatever key it finds in the environment.
  const provider = createOpenAI({ baseURL: baseUrl, apiKey: apiKey ?? "none", fetch: fetchUntilSilent(silenceMs) });
  // `chat`, because local servers lack the Responses API that the SDK calls by default.
  return { id, language: provider.chat(id) };
}
