import type { Fact, Job } from "@sincerely/documents";
import type { LengthLimit, Problem, Range } from "@sincerely/prose";

/** What a draft is held against. */
export type CheckContext = {
  facts: Fact[];
  job: Job;
  author: { name: string | null };
  limit?: LengthLimit | null;
  /** The job that the text was first written for, when it was reused. */
  earlierJob?: Job | null;
  /** `2026-12-25`. Lengths of service are worked out from it. */
  today: string;
};

export type DraftProblem = Problem & { nearestFact?: { id: string; text: string } };

/** A supported sentence and the facts behind it, best first. */
export type Source = Range & { factIds: string[] };

export type CheckResult = {
  /** In the order of the text. */
  problems: DraftProblem[];
  sources: Source[];
  /** What was not checked, in words for the user. */
  notices: string[];
};
