import type { Habits, LengthLimit, WritingStyleSummary } from "@sincerely/prose";
import type { DraftKind } from "./draft-kind";
import type { Fact } from "./fact";
import type { Job } from "./job/job";

/** All that a writer is given. */
export type Brief = {
  kind: DraftKind;
  job: Omit<Job, "bait" | "otherCompanies">;
  /** Who signs. */
  author: { name: string | null };
  facts: Fact[];
  /** The form's question, for an `answer`. */
  question: string | null;
  /**
   * The user's own words, to be worked in: why this employer; for a follow-up or a thank-you, what was discussed; for an
   * answer, their own reply.
   */
  note: string | null;
  /** For a follow-up or a thank-you: whom they spoke with and when, as they put it. */
  contact: { who: string | null; when: string | null };
  limit: LengthLimit | null;
  /** `2026-12-25`. Tenses and lengths of service are worked out from it. */
  today: string;
  /** 0 for the first draft, one more for each "another version". */
  variant: number;
  /** Words and phrases that the user never uses. */
  neverUse: string[];
  /** Present only with a fingerprint, as are the next two. */
  style?: WritingStyleSummary;
  /** Without any that would undo an override. */
  habits?: Habits;
  styleGuidance?: string;
};
