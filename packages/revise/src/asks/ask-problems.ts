import { proposeChange } from "@sincerely/composer";
import {
  type AskRule,
  type Brief,
  type Change,
  NUDGES,
  overlaps,
  type Problem,
  type Range,
  type RuleId,
  withQuote,
} from "@sincerely/core";
import { relatedness } from "@sincerely/evidence";
import { safeFix } from "@sincerely/proofread";
import { countWords } from "@sincerely/prose";
import type { Ask } from "../loop/collaborators";
import { paragraphsOf } from "./named-part";
import { SELECTED, type UnderstoodAsk } from "./understand-ask";

const MIN_RELATEDNESS = 0.2;
const ORDINALS = ["first|opening|intro(?:duction)?|beginning", "second", "third", "fourth"];
const LAST = /\b(?:last|final|closing|ending|conclusion)\b/i;

const problemOn = (text: string, range: Range, rule: AskRule, message: string): Problem => ({
  category: "voice",
  rule,
  severity: "warning",
  ...withQuote(text, range),
  message,
  suggestions: [],
});

/** The sentences that a change concerns, each with what the rules would make of it. */
export function problemsForChange(
  text: string,
  change: Change,
  brief: Brief,
  { selection, usesModel }: { selection?: Range; usesModel: boolean },
): Problem[] {
  // A model can restyle more than the rules have wording for.
  if (usesModel && change.type === "restyle") {
    const message = `You asked for: ${NUDGES[change.nudge].label.toLowerCase()}.`;
    return (selection ? [selection] : paragraphsOf(text)).map((range) =>
      problemOn(text, range, `ask-${change.nudge}`, message),
    );
  }
  if (selection && change.type === "drop" && change.topic === SELECTED) {
    return [{ ...problemOn(text, selection, "ask-drop", "You asked to drop this."), suggestions: [""] }];
  }
  if (usesModel && selection && change.type === "fit") {
    return [problemOn(text, selection, "ask-fit", `You asked for at most ${change.limit.max} ${change.limit.unit}.`)];
  }
  const { start, end } = selection ?? { start: 0, end: text.length };
  return proposeChange(text.slice(start, end), change, brief).map((problem) => ({
    ...problem,
    start: problem.start + start,
    end: problem.end + start,
  }));
}

/** For a request that only a model can follow: the selection, the paragraph that it names or speaks of, or each in turn. */
export function problemsForFreeAsk(text: string, ask: string, selection?: Range): Problem[] {
  const paragraphs = paragraphsOf(text);
  const named = LAST.test(ask)
    ? paragraphs.at(-1)
    : paragraphs[ORDINALS.findIndex((words) => new RegExp(`\\b(?:${words})\\b`, "i").test(ask))];
  const related = paragraphs.filter(({ start, end }) => relatedness(ask, text.slice(start, end)) >= MIN_RELATEDNESS);
  const targets = selection ? [selection] : named ? [named] : related.length > 0 ? related : paragraphs;
  return targets.map((range) => problemOn(text, range, "ask", `You asked: ${ask}`));
}

export const isWithin = (problem: Problem, selection?: Range): boolean => !selection || overlaps(problem, selection);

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
