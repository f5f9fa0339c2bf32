import { checkFacts } from "./facts/check-facts";
import { readEvidence } from "./facts/evidence";
import { type Finding, toProblem } from "./finding";
import { checkAddressing } from "./form/addressing";
import { findCarriedOver } from "./form/carried-over";
import { findLeftovers } from "./form/leftovers";
import { checkLength } from "./form/length";
import { languageOf } from "./reading/language";
import { readLayout } from "./reading/layout";
import type { CheckContext, CheckResult } from "./result";

const NOT_ENGLISH =
  "This draft is not in English, so only its figures and names were checked, against your facts and the post. " +
  "Who they belong to was not checked, nor were skills, titles or stories.";

/** Holds a draft against the user's facts, the post and the form of a letter. */
export function checkDraft(text: string, context: CheckContext): CheckResult {
  const leftovers = findLeftovers(text);
  const prose = blankOut(
    text,
    leftovers.filter(({ rule }) => rule !== "markdown"),
  );
  const lines = readLayout(prose);
  const language = languageOf(prose);
  const { findings, sources } = checkFacts(lines, readEvidence(context), language);
  const { carriedNames, echoes } = findCarriedOver(text, context, sources);
  const problems = [
    ...withoutOverlaps(leftovers, text),
    ...withoutOverlaps([...carriedNames, ...checkAddressing(lines, context), ...findings], text),
    ...echoes,
    ...checkLength(text, context.limit ?? null),
  ].map((finding) => toProblem(finding, text));
  return {
    problems: problems.sort((a, b) => a.start - b.start),
    sources,
    notices: language === "english" ? [] : [NOT_ENGLISH],
  };
}

/** A placeholder or a model's aside claims nothing. Spaces keep every offset. */
function blankOut(text: string, findings: readonly Finding[]): string {
  const units = text.split("");
  for (const { range } of findings) units.fill(" ", range.start, range.end);
  return units.join("");
}

/** Keeps the first finding at each place, so that the suggestions can all be applied. */
function withoutOverlaps(findings: readonly Finding[], text: string): Finding[] {
  const taken = new Uint8Array(text.length);
  return findings.filter(({ range: { start, end } }) => {
    if (taken.subarray(start, end).includes(1)) return false;
    taken.fill(1, start, end);
    return true;
  });
}
