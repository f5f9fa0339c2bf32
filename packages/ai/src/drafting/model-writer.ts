import { assertNoInvented, isInventedClaimError } from "@sincerely/checks";
import { type Brief, KIND_TRAITS, type WriteOptions, type Writer, type WrittenDraft } from "@sincerely/documents";
import { normalizeText, UserError } from "@sincerely/prose";
import { type Model, modelFailure, streamPlainText } from "../models";
import { asData } from "../prompts";
import { draftPrompt, NO_ANSWER } from "./draft-prompt";

// Room for a long letter, and for the reasoning that some models count against the same budget.
const MAX_OUTPUT_TOKENS = 4_000;

export function modelWriter(model: Model): Writer {
  async function attempt(brief: Brief, options: WriteOptions, correction = ""): Promise<WrittenDraft> {
    const { system, prompt } = draftPrompt(brief);
    const reply = await streamPlainText(model, {
      system,
      prompt: prompt + correction,
      maxOutputTokens: MAX_OUTPUT_TOKENS,
      signal: options.signal,
      onText: (text) => options.onText?.(readReply(text).text),
    });
    const { text, subject } = readReply(reply);
    if (!text) throw modelFailure("empty");
    if (brief.kind === "answer" && text.includes(NO_ANSWER)) {
      throw new UserError(
        "needs-answer",
        "No fact answers that question. Give your own answer, and it will be worked in.",
      );
    }
    return { text, subject: KIND_TRAITS[brief.kind].hasSubject ? subject : null, notices: [] };
  }

  return {
    name: model.id,
    async write(brief, options = {}) {
      const draft = await attempt(brief, options);
      try {
        assertNoInvented(draft.text, { ...brief, job: { ...brief.job, bait: [], otherCompanies: [] } });
        return draft;
      } catch (error) {
        if (!isInventedClaimError(error)) throw error;
        // One more try. Whatever is still wrong after it is shown to the user as a problem.
        const untrue = asData("untrue", error.problems.map(({ message }) => message).join("\n"));
        return attempt(brief, options, `\n\nAn earlier try had these faults. Avoid them.\n${untrue}`);
      }
    },
  };
}

function readReply(reply: string): { text: string; subject: string | null } {
  const whole = normalizeText(reply).trim();
  const subjectLine = /^subject: *(.*)\n*/i.exec(whole);
  return { text: whole.slice(subjectLine?.[0].length ?? 0), subject: subjectLine?.[1]?.trim() || null };
}
