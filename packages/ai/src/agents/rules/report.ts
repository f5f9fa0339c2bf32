import type { InferToolOutput } from "ai";
import type { AssistantTools } from "../../tools";
import type { DraftOutcome, SaveJobResult } from "../../tools/results";

export type AnyToolResult = InferToolOutput<AssistantTools[keyof AssistantTools]>;

const count = (amount: number, noun: string) => `${amount} ${noun}${amount === 1 ? "" : "s"}`;

function reportDraft({ draftKind, version, errors, warnings, styleGuidance }: DraftOutcome): string {
  const name = draftKind === "outreach" ? "outreach message" : "cover letter";
  const style = styleGuidance ? ", in your style" : "";
  const done =
    version === 1
      ? `Here is your ${name}${style}.`
      : `Here is a new version${style}. The earlier ones are under Versions.`;
  if (errors + warnings > 0) return `${done} I marked ${count(errors + warnings, "thing")} to check before you use it.`;
  return version === 1 ? `${done} Edit it as you like, and approve it when it sounds like you.` : done;
}

function askForMissingNames(job: SaveJobResult): string {
  if (!job.ok || job.existing) return "";
  if (!job.role) return `I couldn't find the job title in the post. Tell me with "The role is …".`;
  if (!job.company) return `The post doesn't name the employer. If you know it, tell me with "The company is …".`;
  return "";
}

function reportOne(result: AnyToolResult): string {
  // A failure's own view gives its cause and remedy.
  if (!result.ok) return "";
  switch (result.kind) {
    case "saveJob":
      return result.existing
        ? 'You had already saved this post, so I opened that application. Say "another version" for a new letter.'
        : "";
    case "correctJob":
      return "I've updated the job.";
    case "saveFact":
      return result.saved
        ? 'Noted. Drafts can use that from now on. Say "another version" to write this one again.'
        : "Shall I keep that as a fact that drafts can use?";
    case "savePreferences":
      return "I'll write that way from now on. You can change it in Settings.";
    case "updateWritingStyle":
      return result.counted
        ? "Approved. Your next drafts will follow what I learned."
        : "Approved. I had already learned from this version.";
    default:
      return reportDraft(result);
  }
}

/** What the rules say once their tools have run. */
export function report(results: readonly AnyToolResult[]): string {
  const questions = results.map((result) => (result.kind === "saveJob" ? askForMissingNames(result) : ""));
  return [...results.map(reportOne), ...questions].filter(Boolean).join(" ");
}
