import { type CheckContext, type CheckResult, type DraftProblem, reviewDraft } from "@sincerely/checks";
import { proposeChange } from "@sincerely/composer";
import {
  type Brief,
  type Checker,
  hasModel,
  overlaps,
  type PatchRequest,
  type Problem,
  type Range,
  UserError,
  type Writer,
} from "@sincerely/core";
import { splitSentences } from "@sincerely/prose";
import { askFor, isWanted, isWithin, problemsForChange, problemsForFreeAsk } from "./asks/ask-problems";
import { findNamedPart } from "./asks/named-part";
import { remarksOn } from "./asks/remarks";
import { isUnderstood, understandAsk } from "./asks/understand-ask";
import { type Progress, type Revision, revise } from "./loop/revise";

export type ReviseOrder = {
  /** In the user's words. Without one, everything that can be mended is. */
  ask?: string;
  selection?: Range;
  /** Leave warnings alone, as for a draft that was just written. */
  errorsOnly?: boolean;
  /** Show the problems about facts, and patch none of them. */
  sparesFacts?: boolean;
  signal?: AbortSignal;
  onProgress?(progress: Progress): void;
};

export type RevisedDraft = Omit<Revision, "problems"> & { problems: DraftProblem[]; notices: string[] };

const NEEDS_MODEL =
  "That change needs a model. Without one I can make a draft shorter, fit a limit, change its tone, drop a part, or make it sound like you.";

/** Who writes the patches, and what a draft is held against. */
export type Desk = {
  writer: Writer;
  brief: Brief;
  context: CheckContext;
  /** Yields the problems of spelling and grammar. */
  proofread: Checker;
  /** Whether a model's replacement has left its subject, given what its prompt said. */
  strays(brief: Brief, request: PatchRequest, replacement: string): boolean;
};

/** Carries out an order by validated patches. Chat, canvas, command line and every newly written draft come here. */
export async function reviseDraft(text: string, order: ReviseOrder, desk: Desk): Promise<RevisedDraft> {
  const { writer, strays } = desk;
  const { wish, selection } = readOrder(text, order);
  const usesModel = hasModel(writer);
  if (wish && !isUnderstood(wish) && !usesModel) throw new UserError("needs-model", NEEDS_MODEL);

  // A length asked of the whole draft is a limit like any other, so the loop goes on until it is met.
  const fit = selection ? undefined : wish?.changes.find((change) => change.type === "fit");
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
        problem.rule === "over-limit" && brief.limit
          ? proposeChange(current, { type: "fit", limit: brief.limit, keep: fit?.keep }, brief)
          : [problem],
      );

  // Only the ready check proofreads: a first draft or one small change should not wait for Harper to load.
  const slipsIn: Checker = order.errorsOnly || (wish && !wish.ready) ? () => [] : desk.proofread;

  const proposals = (wish?.changes ?? [])
    .filter((change) => change !== fit)
    .map((change) => ({ change, problems: problemsForChange(text, change, brief, { selection, usesModel }) }));
  const freeAsks = !wish || !usesModel ? [] : isUnderstood(wish) ? wish.unread : [order.ask ?? ""];
  const asked = [
    ...proposals.flatMap(({ problems }) => problems),
    ...freeAsks.flatMap((ask) => problemsForFreeAsk(text, ask, selection)),
  ];

  const changesSelection = selection !== undefined && asked.length > 0;
  const shouldPatch = (problem: Problem) =>
    !(order.sparesFacts && problem.category === "fact") &&
    isWanted(problem, wish, { errorsOnly: order.errorsOnly, changesSelection });
  const inSelection = selection
    ? [...(await check(text)).problems, ...(await slipsIn(text))].filter(
        (one) => isWithin(one, selection) && shouldPatch(one),
      )
    : [];

  const revision = await revise(text, {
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
    ask: askFor(wish, asked, inSelection),
    shouldPatch: (problem) => !selection && shouldPatch(problem),
    signal: order.signal,
    onProgress: order.onProgress,
  });

  const { problems, notices } = await reviewDraft(revision.text, context, [slipsIn]);
  const isOverLimit = !selection && problems.some(({ rule }) => rule === "over-limit");
  const idle = proposals.filter((proposal) => proposal.problems.length === 0).map(({ change }) => change);
  const remarks = remarksOn(revision, { wish, brief, usesModel, isOverLimit, idle });
  return { ...revision, problems, notices: [...remarks, ...notices] };
}

/** A part that the request names is as good as selected, and a length is then a length for that part. */
function readOrder(text: string, { ask, selection: selected }: ReviseOrder) {
  const part = ask !== undefined && !selected && understandAsk(ask, text).part;
  const range = part ? findNamedPart(part, text) : selected;
  const selection = range && wholeSentences(text, range);
  const wish = ask === undefined ? null : understandAsk(ask, text.slice(selection?.start, selection?.end));
  return { wish, selection };
}

function wholeSentences(text: string, selection: Range): Range {
  const touched = splitSentences(text).filter((sentence) => overlaps(sentence, selection));
  const [first, final] = [touched[0], touched.at(-1)];
  if (!first || !final)
    throw new UserError("empty-selection", "The selection holds no text. Select a sentence and ask again.");
  return { start: first.start, end: final.end };
}
