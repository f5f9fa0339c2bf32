import { type Brief, isAsked, type PatchRequest } from "@sincerely/core";
import { foldCase, termsOf } from "@sincerely/english";
import { relatedness } from "@sincerely/evidence";
import { applyPatches } from "@sincerely/prose";
import { factsFor } from "./patch-prompt";

// The prompt's own words, and what a model says of its work.
const TASK_TALK =
  /<\/?(?:facts|problems|before|after|rejected|old)>|\| ?could be ?\||\b(?:(?:the|this|new|following) passage(?! of)|job seeker(?!s)|the user(?:'s request| asked| wants)|(?:revised|rewritten|corrected|original|following) (?:sentence|paragraph|text)|(?:listed|following) problems?(?=[.:])|(?:facts|information) (?:given|provided)(?=[.,:])|(?:given|provided) facts|none bears on|try was rejected|your facts)\b|^(?:passage|problems?|rejected|revised|rewritten|why):/gm;
// A courtesy or a stock phrase can be said in wholly other words. A sentence with this many more has a subject.
const TERMS_OF_A_SUBJECT = 4;

/** Whether a model's replacement speaks of its task, or shares nothing with the passage and the facts that it was given. */
export function strays(brief: Brief, { snippet, problems }: PatchRequest, replacement: string): boolean {
  const asks = problems.filter(({ rule }) => isAsked(rule));
  const given = [snippet, ...factsFor(brief, snippet), ...problems.flatMap(({ suggestions }) => suggestions)].join(
    "\n",
  );
  const mayBeSaid = foldCase([given, brief.job.text, ...asks.map(({ message }) => message)].join("\n"));
  if (
    foldCase(replacement)
      .match(TASK_TALK)
      ?.some((words) => !mayBeSaid.includes(words))
  )
    return true;

  // The user may ask for anything, another language included.
  if (asks.length > 0) return false;
  const blanks = problems.map((problem) => ({ ...problem, replacement: " ".repeat(problem.end - problem.start) }));
  const hasSubject =
    problems.some(({ category }) => category === "fact") ||
    termsOf(applyPatches(snippet, blanks)).length >= TERMS_OF_A_SUBJECT;
  return hasSubject && relatedness(replacement, given) === 0;
}
