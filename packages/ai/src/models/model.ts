import type { LanguageModelV3 } from "@ai-sdk/provider";

/** Only the gateway calls `language`. */
export type Model = { id: string; language: LanguageModelV3 };
