import type { LengthLimit, WritingStyleSummary } from "@sincerely/prose";
import type { Fact } from "./fact";
import type { Job } from "./job/job";

export const DRAFT_KINDS = ["cover-letter", "outreach"] as const;
export type DraftKind = (typeof DRAFT_KINDS)[number];

/** All that a writer is given. */
export type Brief = {
  kind: DraftKind;
  job: Omit<Job, "bait" | "otherCompanies">;
  /** Who signs. */
  author: { name: string | null };
  facts: Fact[];
  limit: LengthLimit | null;
  /** `2026-12-25`. Tenses and lengths of service are worked out from it. */
  today: string;
  /** 0 for the first draft, one more for each "another version". */
  variant: number;
  /** Words and phrases that the user never uses. */
  neverUse: string[];
  /** Present only with a fingerprint, as is `styleGuidance`. */
  style?: WritingStyleSummary;
  styleGuidance?: string;
};
