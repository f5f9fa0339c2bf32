import type { RuleId } from "@sincerely/core";
import type { LoopStatus } from "@sincerely/loops";

/** Why a patch was kept or dropped, in the words that Details shows. */
export const REASONS = {
  valid: "It fixed the problem and added no new one.",
  declined: "The writer had no change to offer.",
  empty: "The writer sent nothing.",
  unchanged: "It changed nothing.",
  repeated: "It was the same as a try that had already failed.",
  "problem-remains": "It left a problem unfixed.",
  "new-claim": "It added a claim that your facts do not support.",
  "new-problem": "It brought a new problem.",
  "orphaned-reference": "It left a word such as “This” or “There” with nothing to refer to.",
  "repeats-text": "It repeated something that the draft already says.",
  "outside-selection": "It lay outside the text that you selected.",
  "own-words": "It took out or rewrote a sentence of your own.",
  "beyond-proofreading": "It changed more than spelling, grammar or punctuation.",
  "off-topic": "It spoke of the task, or of something other than the text that it replaces.",
  unfinished: "It broke off in mid-sentence.",
  overgrown: "It was far longer than the text that it replaces.",
  "judged-unfit": "On a second reading it did not do what was asked, or did not fit its neighbours.",
  "no-answer": "The model did not answer.",
  "out-of-budget": "No model calls were left to review it.",
} as const;

export type Reason = keyof typeof REASONS;

export type Usage = { calls: number; tokens: number; ms: number };

type Outcome = {
  /** Numbers the groups of problems in the order they were taken. */
  group: number;
  /** The rules of the group's problems. */
  rules: RuleId[];
  scope: "sentence" | "paragraph";
  attempt: number;
  outcome: "kept" | "dropped";
  reason: Reason;
};

/** Numbers and codes only, so it is safe to log and trace. */
export type Account = { generation: Usage; validation: Usage; outcomes: Outcome[] };

const noUsage = (): Usage => ({ calls: 0, tokens: 0, ms: 0 });

export const openAccount = (): Account => ({ generation: noUsage(), validation: noUsage(), outcomes: [] });

/** Adds a piece of work's time to `usage`, whether or not it succeeds. */
export async function timed<Result>(usage: Usage, work: () => Promise<Result>): Promise<Result> {
  const started = performance.now();
  try {
    return await work();
  } finally {
    usage.ms += Math.round(performance.now() - started);
  }
}

const joinUsage = (a: Usage, b: Usage): Usage => ({
  calls: a.calls + b.calls,
  tokens: a.tokens + b.tokens,
  ms: a.ms + b.ms,
});

export type Stats = Account & { status: LoopStatus; rounds: number };

/** The account of two pieces of work in a row. The first that did not pass gives the status. */
export function joinAccounts(first: Stats, second: Stats): Stats {
  const groups = first.outcomes.at(-1)?.group ?? 0;
  return {
    generation: joinUsage(first.generation, second.generation),
    validation: joinUsage(first.validation, second.validation),
    outcomes: [...first.outcomes, ...second.outcomes.map((outcome) => ({ ...outcome, group: outcome.group + groups }))],
    status: first.status === "passed" ? second.status : first.status,
    rounds: first.rounds + second.rounds,
  };
}
