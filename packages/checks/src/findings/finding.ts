import type {
  CheckRule,
  Fact,
  Habits,
  Job,
  LengthLimit,
  Problem,
  Range,
  Readers,
  Verdicts,
  Vouch,
  Wording,
  WritingStyleSummary,
} from "@sincerely/core";
import { CHECK_RULES, withQuote } from "@sincerely/core";

/** What a rule reports. The rest of a problem follows from the rule and the text. */
export type Finding = {
  rule: CheckRule;
  range: Range;
  message: string;
  suggestions?: string[];
  fact?: Fact | undefined;
  /** On a claim, this sets the severity: what is not certain is a warning, whatever its rule. */
  isCertain?: boolean;
  claim?: DraftProblem["claim"];
};

export function toProblem(
  { rule, range, message, suggestions = [], fact, isCertain = true, claim }: Finding,
  text: string,
): DraftProblem {
  const [category, severity] = CHECK_RULES[rule];
  return {
    category,
    rule,
    severity: isCertain ? severity : "warning",
    ...withQuote(text, range),
    message,
    suggestions,
    ...(fact && { nearestFact: { id: fact.id, text: fact.text } }),
    ...(claim && { claim }),
  };
}

/** Keeps the first finding at each place, so that the suggestions can all be applied. */
export function withoutOverlaps(findings: readonly Finding[], text: string): Finding[] {
  const taken = new Uint8Array(text.length);
  return findings.filter(({ range: { start, end } }) => {
    if (taken.subarray(start, end).includes(1)) return false;
    taken.fill(1, start, end);
    return true;
  });
}

/** A placeholder or a model's aside claims nothing. Spaces keep every offset. */
export function blankOut(text: string, findings: readonly { range: Range }[]): string {
  const units = text.split("");
  for (const { range } of findings) units.fill(" ", range.start, range.end);
  return units.join("");
}

/** What a draft is held against. */
export type CheckContext = {
  facts: Fact[];
  job: Job;
  author: { name: string | null; location?: string | null };
  limit?: LengthLimit | null;
  /** The job that the text was first written for, when it was reused. */
  earlierJob?: Job | null;
  /** Present only with a fingerprint, as are the habits. */
  style?: WritingStyleSummary;
  habits?: Habits;
  /** For a text that the user has approved, and so says is in their voice: the ranges that they wrote themselves. */
  approved?: { own: readonly Range[] };
  /** Words and phrases that the user never uses. */
  neverUse?: string[];
  /** `2026-12-25`. Lengths of service are worked out from it. */
  today: string;
  /** What `readMeaning` has found. A sentence with no verdict is checked by code alone. */
  verdicts?: Verdicts;
  vouched?: Vouch[];
  /** The user's kept wordings, filled in for this draft. */
  wordings?: Wording[];
};

export type DraftProblem = Problem & {
  nearestFact?: { id: string; text: string };
  /**
   * The claim that a fact problem is about. `sentence` is there only when nothing else in it is in doubt, so that to vouch
   * for this is to vouch for all of it.
   */
  claim?: { text: string; sentence?: string };
};

/** A sentence that nothing questions, and the facts that it draws on, best first. */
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
  /** The lesser of the readers whose verdicts were used, and how many sentences have none that is up to date. */
  meaning: { by: keyof Readers | null; unread: number };
};
