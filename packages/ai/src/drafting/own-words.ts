import type { Answers, Brief, Contact, DraftKind, Note } from "@sincerely/documents";

// "Why do you want to work here?", and not "Why did you leave?" or "Why should we hire you?".
const ASKS_WHY_HERE =
  /\bwhy (?:us\b|this\b|here\b|(?:do|would) you (?:want|like|wish) to (?:work|join)|(?:are|did) you (?:interested|apply))|\bwhat (?:interests|attracts|attracted|appeals to|draws|drew) you\b/i;

/** The part of the user's answers that a draft of this kind works in. */
export function ownWordsFor(
  kind: DraftKind,
  question: string | null,
  given: Answers,
  contact?: Contact | null,
): Pick<Brief, "note" | "contact"> {
  const answers = answersFor(kind, given, contact);
  if (isAfterContact(kind)) {
    return { note: answers.discussed || null, contact: { who: answers.who || null, when: answers.when || null } };
  }
  const reply = answers.form?.find((entry) => entry.question === question)?.reply;
  const asksWhy = kind !== "answer" || ASKS_WHY_HERE.test(question ?? "");
  return { note: reply || (asksWhy && answers.why) || null, contact: { who: contact?.who || null, when: null } };
}

export const isAfterContact = (kind: DraftKind): boolean => kind === "follow-up" || kind === "thank-you";

/** A draft's own conversation takes the place of the application's, so that no other's name or date reaches it. */
export const answersFor = (kind: DraftKind, answers: Answers, contact?: Contact | null): Answers =>
  contact && isAfterContact(kind)
    ? {
        ...answers,
        who: hasSpoken(kind, contact) ? contact.who : undefined,
        when: contact.when,
        discussed: contact.discussed,
      }
    : answers;

/** A follow-up can go to someone whom the user has never spoken with. */
const hasSpoken = (kind: DraftKind, { when, discussed }: Contact): boolean =>
  kind === "thank-you" || Boolean(when || discussed);

/** The user said them, so a draft for this application may. */
export const answersAsNotes = ({ why, who, when, discussed, form = [], story, gap }: Answers): Note[] =>
  [
    why,
    who && `I spoke with ${who}${when ? ` ${when}` : ""}.`,
    when,
    discussed,
    ...form.map(({ reply }) => reply),
    story,
    gap,
  ].flatMap((text, index) => (text ? [{ id: `answer-${index + 1}`, text }] : []));
