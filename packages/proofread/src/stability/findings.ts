import { hashOf, type Problem } from "@sincerely/core";
import { applyPatches } from "@sincerely/prose";
import { adjusted, type BlockState, CONFIDENCE } from "./block";

export const keyOf = ({ rule, quote }: Problem): string => `${rule} ${quote}`;

/** What the user has decided: the keys of the issues they ignored, and each fix they accepted turned round. */
export type Decisions = { ignored: readonly string[]; reversals: readonly string[] };

export const reversalOf = (quote: string, replacement: string): string => JSON.stringify([replacement, quote]);

/** Without what the user has ignored, what would undo a fix, and what is not where it says it is. */
function admissible(block: BlockState, issues: readonly Problem[], { ignored, reversals }: Decisions): Problem[] {
  const undoes = (issue: Problem, replacement: string) =>
    (block.earlier.length > 0 && reversals.includes(reversalOf(replacement, issue.quote))) ||
    block.earlier.includes(hashOf(applyPatches(block.text, [{ ...issue, replacement }])));
  return issues
    .filter(
      (issue) => issue.start >= 0 && issue.quote !== "" && block.text.slice(issue.start, issue.end) === issue.quote,
    )
    .filter((issue) => !ignored.includes(keyOf(issue)))
    .filter((issue) => issue.suggestions[0] === undefined || !undoes(issue, issue.suggestions[0]))
    .map((issue) => ({ ...issue, suggestions: issue.suggestions.filter((suggestion) => !undoes(issue, suggestion)) }))
    .sort((a, b) => a.start - b.start);
}

/** A block after a call for its current version. Null `found` is a call that failed. */
export function withFindings(
  block: BlockState,
  kind: "analyse" | "verify",
  found: readonly Problem[] | null,
  decisions: Decisions,
): BlockState {
  const isVerification = kind === "verify";
  const answered = {
    ...block,
    dirty: null,
    failed: found === null,
    verified: isVerification,
    passes: block.passes + Number(isVerification),
  };
  if (found === null) return answered;

  const issues = admissible(block, found, decisions);
  if (issues.length === 0)
    return { ...answered, issues, confidence: adjusted(block.confidence, CONFIDENCE.foundNothing) };

  const isNew = (issue: Problem) =>
    !block.issues.some((open) => open.start === issue.start && keyOf(open) === keyOf(issue));
  const exposedByFix = block.dirty === "accepted" && issues.some(isNew);
  if (!isVerification && !exposedByFix) return { ...answered, issues };
  const confidence = adjusted(block.confidence, CONFIDENCE.foundNew);
  return { ...answered, issues, confidence, passes: block.passes + 1, ignoredAny: false };
}
