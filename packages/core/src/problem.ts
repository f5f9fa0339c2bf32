import type { Range } from "./range";

export type ProblemCategory = "fact" | "form" | "voice" | "language";
export type Severity = "error" | "warning";

/** What every checker yields and the editor draws. */
export type Problem = Range & {
  category: ProblemCategory;
  rule: string;
  severity: Severity;
  /** The text between `start` and `end`. */
  quote: string;
  message: string;
  /** Replacements for the quote, best first. */
  suggestions: string[];
};
