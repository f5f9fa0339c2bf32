import type { CheckRule, Fact, Range } from "@sincerely/core";

/** What is wrong with a sentence, or may be. One that is not certain is a question, and nothing acts on it. */
export type Fault = {
  rule: CheckRule;
  isCertain: boolean;
  range: Range;
  message: string;
  suggestions?: string[];
  /** The closest. */
  fact?: Fact | undefined;
};
