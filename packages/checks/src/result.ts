import type { Fact, Habits, Job, LengthLimit, Problem, Range, WritingStyleSummary } from "@sincerely/core";

/** What a draft is held against. */
export type CheckContext = {
  facts: Fact[];
  job: Job;
  author: { name: string | null };
  limit?: LengthLimit | null;
  /** The job that the text was first written for, when it was reused. */
  earlierJob?: Job | null;
  /** Present only with a fingerprint, as are the habits. */
  style?: WritingStyleSummary;
  habits?: Habits;
  /** Words and phrases that the user never uses. */
  neverUse?: string[];
  /** `2026-12-25`. Lengths of service are worked out from it. */
  today: string;
};

export type DraftProblem = Problem & { nearestFact?: { id: string; text: string } };

/** A supported sentence and the facts behind it, best first. */
export type Source = Range & { factIds: string[] };

/** `nearness` runs from 0 to 1. `reasons` say what sets the draft apart, and are empty when nothing does. */
export type Voice = { nearness: number; reasons: string[] };

export type CheckResult = {
  /** In the order of the text. */
  problems: DraftProblem[];
  sources: Source[];
  /** What was not checked, in words for the user. */
  notices: string[];
  /** Null with no fingerprint, and for a draft that is empty or not in English. */
  voice: Voice | null;
  /** Whether it opens with a greeting. */
  greets: boolean;
};
