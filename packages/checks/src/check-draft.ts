import { toProblem } from "./finding";
import { findLeftovers } from "./form/leftovers";
import { checkLength } from "./form/length";
import type { CheckContext, CheckResult } from "./result";

/** Holds a draft against the user's facts, the post and the form of a letter. */
export function checkDraft(text: string, context: CheckContext): CheckResult {
  const findings = [...findLeftovers(text), ...checkLength(text, context.limit ?? null)];
  const problems = findings.map((finding) => toProblem(finding, text)).sort((a, b) => a.start - b.start);
  return { problems, sources: [], notices: ["Claims were not checked against your facts."] };
}
