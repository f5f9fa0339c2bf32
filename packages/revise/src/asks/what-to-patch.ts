import type { Problem, RuleId } from "@sincerely/core";
import { safeFix } from "@sincerely/proofread";
import { countWords } from "@sincerely/prose";
import type { Ask } from "../loop/collaborators";
import type { UnderstoodAsk } from "./understand-ask";

const UNWANTED_WORDING = new Set<RuleId>(["never-use", "stock-phrase"]);

/** One change asked for must not become a rewrite, and a story that may be true is the user's to take out. */
export function isWanted(
  problem: Problem,
  wish: UnderstoodAsk | null,
  { errorsOnly, changesSelection }: { errorsOnly?: boolean; changesSelection: boolean },
): boolean {
  const { rule, severity, category } = problem;
  if (category === "language") return safeFix(problem) !== undefined;
  if (rule === "unsupported-story") return wish?.stories === true;
  if (wish && !wish.ready) return (severity === "error" && !changesSelection) || (wish.voice && category === "voice");
  return severity === "error" || !errorsOnly;
}

/** What the loop does first: the changes asked for, and the problems found in a selection. */
export function askFor(wish: UnderstoodAsk | null, asked: Problem[], inSelection: Problem[]): Ask | undefined {
  const problems = [...asked, ...inSelection.filter(({ rule }) => rule !== "over-limit")];
  if (problems.length === 0) return undefined;
  // A sentence may grow by the place that a dropped one held.
  const isProposed = (replacement: string) => asked.some(({ suggestions }) => suggestions[0] === replacement);
  const onlyCuts =
    wish?.changes.length &&
    wish.unread.length === 0 &&
    !wish.voice &&
    !wish.ready &&
    wish.changes.every(({ type }) => type !== "restyle");
  return {
    problems,
    // What the user asks for now outranks their habits, but not the words that they ruled out.
    excuses: ({ category, rule }) => asked.length > 0 && category === "voice" && !UNWANTED_WORDING.has(rule),
    isMet: onlyCuts
      ? (snippet, replacement) => isProposed(replacement) || countWords(replacement) < countWords(snippet)
      : undefined,
  };
}
