import { planFor } from "@sincerely/composer";
import { holdToWordings } from "@sincerely/composer/keeping";
import { type Brief, KIND_TRAITS, UserError, type Writer } from "@sincerely/core";
import { says } from "@sincerely/evidence";
import { cleanReply, type Model, modelFailure, shareContext, streamPlainText } from "@sincerely/models";
import { draftPrompt, NO_ANSWER } from "./draft-prompt";
import { modelEditor } from "./model-editor";
import { modelPatcher } from "./model-patcher";

// Room for a long letter, and for the reasoning that some models count against the same budget.
const MAX_OUTPUT_TOKENS = 4_000;

export const modelWriter = (model: Model): Writer => ({
  name: model.id,
  usesModel: true,
  ...modelPatcher(model),
  edit: modelEditor(model),
  async write(brief, { signal, onText } = {}) {
    const { factsLeftOut, ...prompt } = draftPrompt(brief, shareContext(model, MAX_OUTPUT_TOKENS).prompt);
    // A slow model's first word can be minutes away, and until then the canvas shows that it is awaited.
    onText?.("");
    const reply = await streamPlainText(model, {
      ...prompt,
      maxOutputTokens: MAX_OUTPUT_TOKENS,
      signal,
      onText: (soFar) => onText?.(readReply(soFar).text),
    });
    const { text, subject } = readReply(reply);
    if (!text) throw modelFailure("empty");
    if (brief.kind === "answer" && text.includes(NO_ANSWER)) {
      throw new UserError(
        "needs-answer",
        "No fact answers that question. Give your own answer, and it will be worked in.",
      );
    }
    const notices =
      factsLeftOut > 0 ? [`To fit the model's context, it was not shown ${factsLeftOut} of your facts.`] : [];
    const held = holdToWordings(text, brief);
    const missed = held.missed.map((wording) => `The model did not use your wording: “${wording.text}”`);
    return {
      text: held.text,
      subject: KIND_TRAITS[brief.kind].hasSubject ? subject : null,
      notices: [...notices, ...missed, ...ownWordsLeftOut(held.text, brief)],
    };
  },
});

/** A model is told to keep the user's sentences, and nothing else would show that it has not. */
function ownWordsLeftOut(text: string, brief: Brief): string[] {
  if (brief.kind !== "cover-letter") return [];
  const { motive, story, gap } = planFor(brief);
  const given = { "your reason for applying": motive, "your story": story?.fact.text, "your career gap": gap };
  const lost = Object.entries(given).flatMap(([name, words]) => (words && !says(text, words) ? name : []));
  return lost.length > 0 ? [`The model left out or reworded ${new Intl.ListFormat("en").format(lost)}.`] : [];
}

function readReply(reply: string): { text: string; subject: string | null } {
  const whole = cleanReply(reply);
  const subjectLine = /^subject: *(.*)\n*/i.exec(whole);
  return { text: whole.slice(subjectLine?.[0].length ?? 0), subject: subjectLine?.[1]?.trim() || null };
}
