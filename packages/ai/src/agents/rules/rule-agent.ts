import type { LanguageModelV3Prompt } from "@ai-sdk/provider";
import { localModel, type Model, type Reply } from "@sincerely/models";
import type { AnyToolResult } from "../../tools";
import { report } from "./report";
import { SAYINGS } from "./sayings";

/** A model that follows a plan: each call in turn, stopping at the first that fails, then a report. */
export const ruleAgent = (plan: readonly Reply[]): Model =>
  localModel("built-in", ({ prompt }) => {
    const outputs = outputsThisTurn(prompt);
    const results = outputs.flatMap((output) => (output.type === "json" ? [output.value as AnyToolResult] : []));
    if (results.length < outputs.length) return { say: SAYINGS.badRequest };
    const next = results.some(endsPlan) ? undefined : plan[results.length];
    return next ?? { say: report(results) };
  });

const endsPlan = (result: AnyToolResult) => !result.ok || (result.kind === "saveJob" && result.existing);

const outputsThisTurn = (prompt: LanguageModelV3Prompt) =>
  prompt
    .slice(prompt.findLastIndex(({ role }) => role === "user"))
    .flatMap((message) => (message.role === "tool" ? message.content : []))
    .flatMap((part) => (part.type === "tool-result" ? [part.output] : []));
