import type { LanguageModelV3Prompt } from "@ai-sdk/provider";
import { KIND_TRAITS } from "@sincerely/core";
import { counted } from "@sincerely/english";
import { localModel, type Model, type Reply } from "@sincerely/models";
import type { DraftOutcome, SaveAnswerResult } from "@sincerely/workspace";
import type { AnyToolResult } from "../../tools";
import { questionIn } from "../situation";
import { SAYINGS, wordQuestion } from "./sayings";

/** A model that follows a plan: each call in turn, stopping at the first that fails, then a report. */
export const ruleAgent = (plan: readonly Reply[]): Model =>
  localModel("built-in", ({ prompt }) => {
    const outputs = outputsThisTurn(prompt);
    const results = outputs.flatMap((output) => (output.type === "json" ? [output.value as AnyToolResult] : []));
    if (results.length < outputs.length) return { say: SAYINGS.badRequest };
    const next = results.some(endsPlan) ? undefined : plan[results.length];
    return next ?? { say: report(results) };
  });

const endsPlan = (result: AnyToolResult) =>
  !result.ok ||
  (result.kind === "saveJob" && result.existing) ||
  (result.kind === "correctJob" && Boolean(result.asks?.offer));

const outputsThisTurn = (prompt: LanguageModelV3Prompt) =>
  prompt
    .slice(prompt.findLastIndex(({ role }) => role === "user"))
    .flatMap((message) => (message.role === "tool" ? message.content : []))
    .flatMap((part) => (part.type === "tool-result" ? [part.output] : []));

function reportDraft({ draftKind, version, errors, warnings, styleGuidance }: DraftOutcome): string {
  const { name } = KIND_TRAITS[draftKind];
  const style = styleGuidance ? ", in your style" : "";
  const done =
    version === 1
      ? `Here is your ${name}${style}.`
      : `Here is a new version${style}. The earlier ones are under Versions.`;
  if (errors + warnings > 0)
    return `${done} I marked ${counted(errors + warnings, "thing")} to check before you use it.`;
  return version === 1 ? `${done} Edit it as you like, and approve it when it sounds like you.` : done;
}

function reportAnswer({ topic, text, letter }: Extract<SaveAnswerResult, { ok: true }>): string {
  if (topic !== "why" && topic !== "story") return "";
  if (!text) return SAYINGS.leftAsItIs;
  if (letter === "proposed") return "Your words are on the canvas as a change to the letter. Accept it to put them in.";
  return letter === "unchanged"
    ? "I've kept that. The letter has not changed."
    : "I've kept that for the cover letter.";
}

function reportOne(result: AnyToolResult): string {
  // A failure's own view gives its cause and remedy.
  if (!result.ok) return "";
  switch (result.kind) {
    case "saveJob":
      if (result.existing) {
        return 'You had already saved this post, so I opened that application. Say "another version" for a new letter.';
      }
      return result.baitLines > 0 ? "This post has text aimed at automated writers. I left it out of the writing." : "";
    case "correctJob":
      return result.asks?.offer ? "" : "I've updated the job.";
    case "saveFact":
      return result.saved
        ? 'Noted. Drafts can use that from now on. Say "another version" to write this one again.'
        : "Shall I keep that as a fact that drafts can use?";
    case "saveAnswer":
      return reportAnswer(result);
    case "savePreferences":
      return "I'll write that way from now on. You can change it in Settings.";
    case "updateWritingStyle":
      return result.counted
        ? "Approved. Your next drafts will follow what I learned."
        : "Approved. I had already learned from this version.";
    case "reviseDraft":
      return result.patches > 0
        ? `I suggest ${counted(result.patches, "change")}. Accept or reject each on the canvas.`
        : (result.notices[0] ?? "I found nothing to change.");
    default:
      return "draftKind" in result ? reportDraft(result) : "";
  }
}

/** What the rules say once their tools have run. */
function report(results: readonly AnyToolResult[]): string {
  const question = questionIn(results);
  return [results.map(reportOne).filter(Boolean).join(" "), question && wordQuestion(question)]
    .filter(Boolean)
    .join("\n\n");
}
