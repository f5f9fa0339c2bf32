import type { Dialect } from "./dialect";
import type { DraftKind } from "./draft-kind";
import type { Verdicts } from "./evidence";
import type { Fact } from "./fact";
import type { Job } from "./job";
import type { LengthLimit } from "./limits";
import type { EditReply, EditRequest, PatchReply, PatchRequest } from "./patch";
import type { Answers } from "./plan";
import type { Resume } from "./resume";
import type { Habits } from "./style/habits";
import type { WritingStyleSummary } from "./style/summary";
import type { Wording } from "./wording";

/** All that a writer is given. */
export type Brief = {
  kind: DraftKind;
  job: Omit<Job, "bait" | "otherCompanies">;
  /** Who signs. */
  author: Pick<Resume, "name" | "doubtful"> & Partial<Pick<Resume, "location">>;
  facts: Fact[];
  /** The form's question, for an `answer`. */
  question: string | null;
  /**
   * The user's own words, to be worked in: why this employer; for a follow-up or a thank-you, what was discussed; for an
   * answer, their own reply.
   */
  note: string | null;
  /** The rest of what they have said and decided that the plan is made from. */
  answers?: Pick<Answers, "story" | "gap" | "form" | "plan">;
  /** The user's kept wordings that suit this draft, with their slots filled in. */
  wordings?: Wording[];
  /** What they have cut so often that it stays out: each a `StockId` or a `factKey`. */
  cuts?: string[];
  /** What has been read for meaning. Without it, the plan goes by words. */
  verdicts?: Verdicts;
  /** The message in which they asked for this draft. Only a model can follow it. */
  request?: string;
  /** Whom this draft is for and, for a follow-up or a thank-you, when they spoke, as they put it. */
  contact: { who: string | null; when: string | null };
  limit: LengthLimit | null;
  /** `2026-12-25`. Tenses and lengths of service are worked out from it. */
  today: string;
  /** 0 for the first draft, one more for each "another version". */
  variant: number;
  /** Words and phrases that the user never uses. */
  neverUse: string[];
  /** The spelling that the draft will be proofread in. Guessed from the facts when left out. */
  dialect?: Dialect;
  /** Present only with a fingerprint, as are the next two. */
  style?: WritingStyleSummary;
  /** Without any that would undo an override. */
  habits?: Habits;
  styleGuidance?: string;
};

/** The keys of the facts that the user left out of this draft, or keeps cutting and has not pinned. */
export function unwantedKeys({ answers, cuts = [] }: Brief): Set<string> {
  const { pinned = [], leftOut = [] } = answers?.plan ?? {};
  return new Set([...leftOut, ...cuts.filter((key) => !pinned.some(({ fact }) => fact === key))]);
}

export type WrittenDraft = {
  /** Plain text, from the greeting to the signature. */
  text: string;
  subject: string | null;
  /** What the user should know of how it was written, such as "The built-in writer writes English only." */
  notices: string[];
};

export type WriteOptions = {
  signal?: AbortSignal;
  /** Called with the whole text so far, as it grows. */
  onText?: (text: string) => void;
};

export type Writer = {
  /** `built-in`, or the model's id. */
  name: string;
  /** Whether it can follow any request, and its calls are paid for. Read it with `hasModel`. */
  usesModel?: boolean;
  write(brief: Brief, options?: WriteOptions): Promise<WrittenDraft>;
  patch(brief: Brief, request: PatchRequest, options?: Pick<WriteOptions, "signal">): Promise<PatchReply>;
  /** Changes a whole draft in one call. Null when the draft is too long for that, and must go passage by passage. */
  edit?(brief: Brief, request: EditRequest, options?: Pick<WriteOptions, "signal">): Promise<EditReply | null>;
  /** A second reading of a patch that has passed the checks. */
  judge?(
    request: PatchRequest,
    replacement: string,
    signal: AbortSignal,
  ): Promise<{ accepted: boolean; why: string; tokens?: number }>;
};

/** A writer built for version 0.1 does not say, and had a judge exactly when it had a model. */
export const hasModel = (writer: Writer): boolean => writer.usesModel ?? writer.judge !== undefined;

/** Stands for the writer of a draft that is one of the user's saved answers. */
export const SAVED_ANSWER = "saved-answer";
