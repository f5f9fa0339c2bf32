import { type Language, languageOf } from "@sincerely/proofread";
import type { DraftRequest } from "./brief";

/** The user's sentences with their spelling, apostrophes and capitals mended where that is certain. Never reworded. */
export async function mendOwnWords(text: string, language: Language): Promise<string> {
  if (!text.trim()) return text;
  const { mendTyping } = await import("@sincerely/proofread/typing");
  return mendTyping(text, language, async (words) => {
    try {
      return await (await import("@sincerely/proofread/node")).englishChecker.lookUp(words, language.dialect);
    } catch {
      // An answer is worth more than its spelling, and the status says when the proofreader cannot run.
      return new Map();
    }
  });
}

/** The request with its answers mended, so that the writer and the checks see the same words. */
export async function withMendedAnswers(request: DraftRequest): Promise<DraftRequest> {
  const { why, story, gap, discussed, form } = request.answers ?? {};
  if (!(why || story || gap || discussed || form?.length)) return request;
  const language = languageOf(request);
  const answers = { ...request.answers };
  for (const field of ["why", "story", "gap", "discussed"] as const) {
    const typed = answers[field];
    if (typed) answers[field] = await mendOwnWords(typed, language);
  }
  if (form) {
    answers.form = await Promise.all(
      form.map(async (entry) => ({ ...entry, reply: await mendOwnWords(entry.reply, language) })),
    );
  }
  return { ...request, answers };
}
