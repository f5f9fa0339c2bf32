import type { CheckContext } from "@sincerely/checks";
import {
  type Answers,
  type Brief,
  type Contact,
  type DraftKind,
  type Job,
  KIND_TRAITS,
  listFacts,
  type Note,
  type Resume,
} from "@sincerely/documents";
import type { Dialect } from "@sincerely/proofread";
import type { Habits, LengthLimit, StyleOverrides, WritingStyleSummary } from "@sincerely/prose";
import { today } from "../today";
import { buildStyleGuidance } from "../writing-style/guidance";
import { answersAsNotes, answersFor, ownWordsFor } from "./own-words";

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
  /** For proofreading. Guessed from the resume when left out. */
  dialect?: Dialect | null;
  dictionary?: string[];
  /** The job that the text was first written for, when it was reused. */
  earlierJob?: Job | null;
  today?: string;
};

export function buildBrief(request: DraftRequest): Brief {
  const { bait: _bait, otherCompanies: _otherCompanies, ...job } = request.job;
  const { kind, style, question = null, answers = {}, limit = KIND_TRAITS[kind].limit } = request;
  return {
    kind,
    job: { ...job, recipient: request.contact?.who || job.recipient },
    author: { name: request.resume?.name ?? null },
    facts: listFacts(request.resume, request.notes),
    question,
    ...ownWordsFor(kind, question, answers, request.contact),
    ...(request.message && { request: request.message }),
    answers: { story: answers.story, gap: answers.gap, form: answers.form, plan: answers.plan },
    limit,
    today: request.today ?? today(),
    variant: request.variant ?? 0,
    neverUse: request.neverUse ?? [],
    ...(style && {
      style: style.descriptors,
      habits: style.habits,
      styleGuidance: buildStyleGuidance(style.descriptors, style),
    }),
  };
}

export function buildCheckContext(request: DraftRequest): CheckContext {
  const brief = buildBrief(request);
  return {
    ...brief,
    facts: [
      ...brief.facts,
      ...listFacts(null, answersAsNotes(answersFor(request.kind, request.answers ?? {}, request.contact))),
    ],
    // A follow-up goes to whoever the user spoke with, whom the post need not name.
    job: { ...request.job, recipient: brief.contact.who ?? brief.job.recipient },
    earlierJob: request.earlierJob,
  };
}
