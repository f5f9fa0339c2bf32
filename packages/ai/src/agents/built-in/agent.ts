import type { LanguageModelV3Prompt } from "@ai-sdk/provider";
import { localModel, type Model } from "@sincerely/models";
import type { AnyToolResult } from "../../tools";
import type { Moves } from "./moves";
import { report } from "./report";
import { SAYINGS } from "./sayings";

/** A model that makes each call in turn, stops at the first that fails or has to ask, and then reports. */
export const builtInAgent = ({ calls, words }: Moves): Model =>
  localModel("built-in", ({ prompt }) => {
    const outputs = outputsThisTurn(prompt);
    const results = outputs.flatMap((output) => (output.type === "json" ? [output.value as AnyToolResult] : []));
    if (results.length < outputs.length) return { say: report(results, [SAYINGS.badRequest]) };
    const next = calls[results.length];
    if (next && !results.some(endsMoves)) return next;
    const isEditLeft = calls.slice(results.length).some(({ call }) => call === "reviseDraft");
    return { say: report(results, isEditLeft ? [...words, SAYINGS.editLeft] : words) };
  });

const endsMoves = (result: AnyToolResult) =>
  !result.ok ||
  (result.kind === "saveJob" && result.existing) ||
  (result.kind === "correctJob" && Boolean(result.asks?.offer));

const outputsThisTurn = (prompt: LanguageModelV3Prompt) =>
  prompt
    .slice(prompt.findLastIndex(({ role }) => role === "user"))
    .flatMap((message) => (message.role === "tool" ? message.content : []))
    .flatMap((part) => (part.type === "tool-result" ? [part.output] : []));
