// What a repair asks, where it will not decide for the user.
import type { DraftProblem } from "@sincerely/checks";
import { type Choice, type Intent, type LengthLimit, overlaps, type Patch, type Range } from "@sincerely/core";
import { counted } from "@sincerely/english";
import { relatedness } from "@sincerely/evidence";
import { describeIntent } from "@sincerely/intents";
import { applyPatches } from "@sincerely/prose";
import { groupProblems } from "../loop/passages";
import { isDoubt, isReadersDoubt } from "./meaning";

type Questions = { notices: string[]; choices: Choice[] };

// More would bury the reply. The checks list them all.
const MAX_QUESTIONS = 3;
// Code picks the closest fact by words. With less in common than this, it would only puzzle.
const CLOSE_FROM = 0.25;

const choiceOf = (intent: Intent): Choice[] => {
  const label = describeIntent(intent);
  return label ? [{ label, intent }] : [];
};

function wordQuestion(sentence: string, problem: DraftProblem): string {
  if (!isDoubt(problem)) return `I left this for you to change or take out: “${sentence}” ${problem.message}`;
  const fact = problem.nearestFact?.text;
  const isClose = fact && (isReadersDoubt(problem) || relatedness(sentence, fact) >= CLOSE_FROM);
  return [
    `Is this true? “${sentence}”`,
    !(isClose && isReadersDoubt(problem)) && `I can't find “${problem.quote}” in your facts.`,
    isClose && `Your closest fact is “${fact}”.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** About each sentence that is still untrue or in doubt once the patches are made, errors first. */
export function askAboutClaims(text: string, patches: readonly Patch[], open: readonly DraftProblem[]): Questions {
  const result = applyPatches(text, patches);
  const asks = groupProblems(result, open)
    .flatMap((group: Range) => {
      const here = open.filter((problem) => overlaps(problem, group));
      const problem = here.find((one) => !isDoubt(one)) ?? here[0];
      return problem ? { sentence: result.slice(group.start, group.end), problem } : [];
    })
    .sort((a, b) => Number(isDoubt(a.problem)) - Number(isDoubt(b.problem)));
  const [asked, more] = [asks.slice(0, MAX_QUESTIONS), asks.length - MAX_QUESTIONS];
  return {
    notices: [
      ...asked.map(({ sentence, problem }) => wordQuestion(sentence, problem)),
      ...(more > 0 ? [`The checks list ${counted(more, "more sentence")} for you to look at.`] : []),
    ],
    choices: asked.flatMap(({ sentence }) => {
      // The button acts on the draft as it stands, with no patch accepted yet.
      const standing = patches.find(({ replacement }) => replacement === sentence)?.quote ?? sentence;
      const intent: Intent = { kind: "drop", text: `Take out “${standing}”`, slots: { part: [standing] } };
      return text.includes(standing) ? choiceOf(intent) : [];
    }),
  };
}

/** About each name that is one slip from a name in the resume or the post. It may be someone else's. */
export function askAboutNames(open: readonly DraftProblem[]): Questions {
  const meantBy = new Map(open.map(({ quote, suggestions: [meant = ""] }) => [quote, meant]));
  const asked = [...meantBy].slice(0, MAX_QUESTIONS);
  return {
    notices: asked.map(([name, meant]) => `I left the name “${name}” as it is. Did you mean “${meant}”?`),
    choices: asked.flatMap(([name, meant]) =>
      choiceOf({ kind: "replace", text: `Change “${name}” to “${meant}”`, slots: { old: [name], new: [meant] } }),
    ),
  };
}

export function askAboutLength({ max, unit }: LengthLimit): Questions {
  const request = `Make it fit ${max} ${unit}`;
  return {
    notices: [`It is over ${max} ${unit}, and I cut your own sentences only if you ask: “${request}”.`],
    choices: [{ label: request, intent: { kind: "shorter", text: request, slots: {} } }],
  };
}
