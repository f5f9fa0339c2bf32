import { KIND_TRAITS, SAVED_ANSWER } from "@sincerely/core";
import { counted } from "@sincerely/english";
import type { DraftOutcome, ReviseDraftResult, SaveAnswerResult } from "@sincerely/workspace";
import type { AnyToolResult } from "../../tools";
import { questionIn } from "../situation";
import { SAYINGS, wordQuestion } from "./sayings";

function reportDraft({ draftKind, version, errors, warnings, styleGuidance, writer }: DraftOutcome): string {
  const { name } = KIND_TRAITS[draftKind];
  const style = styleGuidance ? ", in your style" : "";
  const done =
    version === 1
      ? `Here is your ${name}${style}.`
      : `Here is a new version${style}. The earlier ones are under Versions.`;
  if (errors + warnings > 0)
    return `${done} I marked ${counted(errors + warnings, "thing")} to check before you use it.`;
  if (writer === SAVED_ANSWER) return `${done} If anything has changed, edit it, and approve it to save the new one.`;
  return version === 1 ? `${done} Edit it as you like, and approve it when it sounds like you.` : done;
}

function reportAnswer({ topic, text, letter }: Extract<SaveAnswerResult, { ok: true }>): string {
  if (topic !== "why" && topic !== "story") return "";
  if (!text) return SAYINGS.leftAsItIs;
  const kept = topic === "story" ? "I've kept that story in your Profile. " : "";
  if (letter === "proposed")
    return `${kept}Your words are on the canvas as a change to the letter. Accept it to put them in.`;
  return letter === "unchanged"
    ? "I've kept that. The letter has not changed."
    : "I've kept that for the cover letter.";
}

function reportRevision({
  patches,
  draftKind,
  notices,
  note,
  facts = [],
}: Extract<ReviseDraftResult, { ok: true }>): string {
  const changes = `${counted(patches, "change")} to the ${KIND_TRAITS[draftKind].name}`;
  const offer = `${note ? "That makes" : "I suggest"} ${changes}. Accept or reject ${patches === 1 ? "it" : "each"} on the canvas.`;
  const nothing = note ? SAYINGS.nothingChanged : notices.length === 0 && "I found nothing to change.";
  const confirm = facts.some(({ replaces }) => replaces)
    ? "Confirm the correction above, and your facts will say so too."
    : facts.length > 0 && "I didn't find that in your resume. Keep it as a fact, and the checks will know it.";
  return [note, patches > 0 ? offer : nothing, ...notices, confirm].filter(Boolean).join(" ");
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
        ? "Noted. Drafts can use that from now on."
        : "Shall I keep that as a fact that drafts can use?";
    case "saveAnswer":
      return reportAnswer(result);
    case "savePreferences":
      // Its own view says why the next letter will not follow.
      if (result.notices) return "";
      return result.saved
        ? "I'll write that way from now on. You can change it in Settings."
        : "Confirm it above, and later drafts will follow it.";
    case "updateWritingStyle":
      return result.counted
        ? "Approved. Your next drafts will follow what I learned."
        : "Approved. I had already learned from this version.";
    case "reviseDraft":
      return reportRevision(result);
    default:
      return "draftKind" in result ? reportDraft(result) : "";
  }
}

/** What the tools did, in words that code wrote from their results. `words` follow, before any question. */
export function report(results: readonly AnyToolResult[], words: readonly string[] = []): string {
  const question = questionIn(results);
  const isOffered = question?.topic === "reply" && results.some((result) => "savedAnswer" in result);
  return [
    results.map(reportOne).filter(Boolean).join(" "),
    ...words,
    question && (isOffered ? SAYINGS.savedOrNew : wordQuestion(question)),
  ]
    .filter(Boolean)
    .join("\n\n");
}
