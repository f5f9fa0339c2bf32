import type { LanguageModelV3 } from "@ai-sdk/provider";

/** Only the gateway calls `language`. */
export type Model = {
  id: string;
  language: LanguageModelV3;
  /** How many tokens fit in a prompt and its reply together, when the owner has said. */
  contextTokens?: number | null;
  /** Whether it can call tools. Taken to be so when absent. */
  callsTools?(signal?: AbortSignal): Promise<boolean>;
  /** How its trials as a judge of claims have gone. Every connection to the same model shares the count. */
  trials?: { passed: number; failed: number };
};
