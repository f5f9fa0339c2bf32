import type { Answers, Brief, DraftKind, Note } from "@sincerely/documents";

/** The part of the user's answers that a draft of this kind works in. */
export function ownWordsFor(
  kind: DraftKind,
  question: string | null,
  answers: Answers,
): Pick<Brief, "note" | "contact"> {
  if (isAfterContact(kind)) {
    return { note: answers.discussed || null, contact: { who: answers.who || null, when: answers.when || null } };
  }
  const reply = answers.form?.find((entry) => entry.question === question)?.reply;
  const asksWhy = kind !== "answer" || /\bwhy\b|\b(?:interests?|attracts?|motivat\w+|appeals?)\b/i.test(question ?? "");
  return { note: reply || (asksWhy && answers.why) || null, contact: { who: null, when: null } };
}

export const isAfterContact = (kind: DraftKind): boolean => kind === "follow-up" || kind === "thank-you";

/** The user said them, so a draft for this application may. */
export const answersAsNotes = ({ why, who, when, discussed, form = [] }: Answers): Note[] =>
  [
    why,
    who && `I spoke with ${who}${when ? ` ${when}` : ""}.`,
    when,
    discussed,
    ...form.map(({ reply }) => reply),
  ].flatMap((text, index) => (text ? [{ id: `answer-${index + 1}`, text }] : []));
