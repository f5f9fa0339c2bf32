import { type CheckResult, reviewDraft } from "@sincerely/checks";
import { proposeChange } from "@sincerely/composer";
import {
  type Change,
  hasModel,
  type LengthLimit,
  overlaps,
  type Problem,
  type Range,
  type RuleId,
} from "@sincerely/core";
import { safeFix } from "@sincerely/proofread";
import { type Revision, revise } from "../loop/revise";
import type { Desk, ReviseOrder } from "./desk";

export type Repair = {
  /** Sentences that the user asked to have changed. They go first. */
  asked?: Problem[];
  /** Which of the checks' problems to patch. */
  wants(problem: Problem): boolean;
  /** A length to cut down to, in place of the draft's own limit. */
  fit?: Extract<Change, { type: "fit" }>;
  /** Harper takes seconds to load, so it runs only when slips are wanted. */
  proofreads?: boolean;
  selection?: Range;
};

const UNWANTED_WORDING = new Set<RuleId>(["never-use", "stock-phrase"]);

export const OUT_OF_BUDGET = "I stopped at the limit of rounds or model calls. Try again to go on.";

export const couldNotFit = ({ max, unit }: LengthLimit): string =>
  `I could not bring it within ${max} ${unit} by cutting whole sentences or clauses.`;

/** Runs the loop of targeted patches, each one validated. */
export async function repair(text: string, job: Repair, order: ReviseOrder, desk: Desk): Promise<Revision> {
  const { writer, strays } = desk;
  const { asked = [], fit, selection } = job;
  const usesModel = hasModel(writer);
  const limit = fit?.limit ?? desk.brief.limit;
  const [brief, context] = [
    { ...desk.brief, limit },
    { ...desk.context, limit },
  ];

  let last: { text: string; result: Promise<CheckResult> } | undefined;
  function check(current: string) {
    if (last?.text !== current) last = { text: current, result: reviewDraft(current, context) };
    return last.result;
  }
  /** Being too long is nobody's fault in particular, so it is laid on the sentences that can best be spared. */
  const patchable = async (current: string, categories: Problem["category"][]) =>
    (await check(current)).problems
      .filter(({ category }) => categories.includes(category))
      .flatMap((problem) =>
        problem.rule === "over-limit" && limit
          ? proposeChange(current, { type: "fit", own: order.own, ...fit, limit }, brief)
          : [problem],
      );
  const slipsIn = async (current: string) => (job.proofreads ? await desk.proofread(current) : []);
  const wants = (problem: Problem) =>
    job.wants(problem) && (problem.category !== "language" || safeFix(problem) !== undefined);

  const inSelection = selection
    ? [...(await check(text)).problems, ...(await slipsIn(text))].filter(
        (one) => overlaps(one, selection) && wants(one) && one.rule !== "over-limit",
      )
    : [];
  const problems = [...asked, ...inSelection];
  // What the user asks for now outranks their habits, but not the words that they ruled out.
  const excuses = ({ category, rule }: Problem) =>
    asked.length > 0 && category === "voice" && !UNWANTED_WORDING.has(rule);

  return revise(text, {
    writer: {
      usesModel,
      patch: (patchRequest, signal) => writer.patch(brief, patchRequest, { signal }),
      strays: usesModel ? (patchRequest, replacement) => strays(brief, patchRequest, replacement) : undefined,
    },
    judge: writer.judge,
    checkers: {
      verify: (current) => patchable(current, ["fact", "form"]),
      audit: async (current) => [...(await slipsIn(current)), ...(await patchable(current, ["voice"]))],
    },
    ask: problems.length > 0 ? { problems, excuses } : undefined,
    shouldPatch: (problem) => !selection && wants(problem),
    signal: order.signal,
    onProgress: order.onProgress,
  });
}
