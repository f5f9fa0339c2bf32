import type { CheckContext } from "@sincerely/checks";
import { chooseWordings } from "@sincerely/composer/keeping";
import {
  type Answers,
  type Brief,
  type Contact,
  type Dialect,
  type DraftKind,
  type Habits,
  type Job,
  KIND_TRAITS,
  type LengthLimit,
  listFacts,
  type Note,
  type Resume,
  type StyleOverrides,
  today,
  type Verdicts,
  type Wording,
  type WritingStyleSummary,
} from "@sincerely/core";
import { affirmedIn } from "@sincerely/intents";
import { languageOf } from "@sincerely/proofread";
import { buildStyleGuidance } from "../writing-style/guidance";

/** All that is known when a draft is written, checked or revised. */
export type DraftRequest = {
  kind: DraftKind;
  resume: Resume | null;
  job: Job;
  notes?: Note[];
  answers?: Answers;
  /** The form's question, for an `answer`. */
  question?: string | null;
  /** This draft's own. Without one, a follow-up or a thank-you goes by `answers`. */
  contact?: Contact | null;
  /** The chat message that asked for it. */
  message?: string | null;
  style?: { descriptors: WritingStyleSummary; habits?: Habits; overrides: StyleOverrides; confidence: number } | null;
  /** The kind's usual limit when left out. Null is none. */
  limit?: LengthLimit | null;
  variant?: number;
  neverUse?: string[];
  /** For writing and proofreading. Guessed from the resume when left out. */
  dialect?: Dialect | null;
  dictionary?: string[];
  /** The job that the text was first written for, when it was reused. */
  earlierJob?: Job | null;
  today?: string;
  /** All that the user has kept, oldest first, with their slots. */
  wordings?: Wording[];
  cuts?: string[];
  /** What has been read for meaning. */
  verdicts?: Verdicts;
};

/** In a draft's stored request, this parts the user's message from what a model in the chat took it to mean. */
export const INSTRUCTION_MARK = "\nTheir assistant took that to mean: ";

export function buildBrief(request: DraftRequest): Brief {
  const { bait: _bait, otherCompanies: _otherCompanies, ...job } = request.job;
  const { kind, style, question = null, answers = {}, limit = KIND_TRAITS[kind].limit } = request;
  const brief: Brief = {
    kind,
    job: { ...job, recipient: request.contact?.who || job.recipient },
    author: {
      name: request.resume?.name ?? null,
      doubtful: request.resume?.doubtful,
      location: request.resume?.location,
    },
    facts: listFacts(request.resume, request.notes),
    question,
    ...ownWordsFor(kind, question, answers, request.contact),
    ...(request.message && { request: request.message }),
    answers: { story: answers.story, gap: answers.gap, form: answers.form, plan: answers.plan },
    ...(request.verdicts && { verdicts: request.verdicts }),
    limit,
    today: request.today ?? today(),
    variant: request.variant ?? 0,
    neverUse: request.neverUse ?? [],
    dialect: languageOf(request).dialect,
    ...(style && {
      style: style.descriptors,
      habits: style.habits,
      styleGuidance: buildStyleGuidance(style.descriptors, style),
    }),
    ...(request.cuts && { cuts: request.cuts }),
  };
  return request.wordings ? { ...brief, wordings: chooseWordings(request.wordings, brief) } : brief;
}

export function buildCheckContext(request: DraftRequest): CheckContext {
  const brief = buildBrief(request);
  return {
    ...brief,
    facts: [
      ...brief.facts,
      ...listFacts(
        null,
        answersAsNotes(answersFor(request.kind, request.answers ?? {}, request.contact), brief.question),
      ),
      // "Tell her that Luis referred me" is the user's word for it. What a model added to the message is not.
      ...listFacts(null, [
        { id: "request", text: affirmedIn(request.message?.split(INSTRUCTION_MARK)[0] ?? "") },
      ]).filter(({ text }) => /\b(?:i|me|my)\b/i.test(text)),
    ],
    // A follow-up goes to whoever the user spoke with, whom the post need not name.
    job: { ...request.job, recipient: brief.contact.who ?? brief.job.recipient },
    earlierJob: request.earlierJob,
    vouched: request.answers?.vouched,
  };
}

// "Why do you want to work here?", and not "Why did you leave?" or "Why should we hire you?".
const ASKS_WHY_HERE =
  /\bwhy (?:us\b|this\b|here\b|(?:do|would) you (?:want|like|wish) to (?:work|join)|(?:are|did) you (?:interested|apply))|\bwhat (?:interests|attracts|attracted|appeals to|draws|drew) you\b/i;

/** The part of the user's answers that a draft of this kind works in. */
function ownWordsFor(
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
const answersFor = (kind: DraftKind, answers: Answers, contact?: Contact | null): Answers =>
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
const answersAsNotes = (
  { why, who, when, discussed, form = [], story, gap }: Answers,
  question: string | null,
): Note[] =>
  [
    why,
    who && `I spoke with ${who}${when ? ` ${when}` : ""}.`,
    when,
    discussed,
    // A saved answer bears out its own draft alone, so that no model that judges another is shown it.
    ...form.map((entry) => (!entry.saved || entry.question === question) && entry.reply),
    story,
    gap,
  ].flatMap((text, index) => (text ? [{ id: `answer-${index + 1}`, text }] : []));
