import { type CheckResult, checkDraft, type DraftProblem } from "@sincerely/checks";
import { proposeChange } from "@sincerely/composer";
import type { Writer } from "@sincerely/core";
import { overlaps, type Problem, type Range, UserError } from "@sincerely/core";
import { traced } from "@sincerely/models/tracing";
import { languageOf } from "@sincerely/proofread";
import { proofreaderFor } from "@sincerely/proofread/server";
import { splitSentences } from "@sincerely/prose";
import {
  askFor,
  findNamedPart,
  isUnderstood,
  isWanted,
  isWithin,
  type Progress,
  problemsForChange,
  problemsForFreeAsk,
  type Revision,
  remarksOn,
  revise,
  understandAsk,
} from "@sincerely/revise";
import { buildBrief, buildCheckContext, type DraftRequest } from "../brief/brief";
import { strays } from "../writers/strays";
import { requireDraftLength } from "./check-text";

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

/** Revises by validated patches. Chat, canvas, command line and every newly written draft come here. */
export async function reviseText(
  writer: Writer,
  request: DraftRequest,
  text: string,
  order: ReviseOrder = {},
): Promise<RevisedDraft> {
  requireDraftLength(text);
  const { wish, selection } = readOrder(text, order);
  const hasModel = writer.judge !== undefined;
  if (wish && !isUnderstood(wish) && !hasModel) throw new UserError("needs-model", NEEDS_MODEL);

  // A length asked of the whole draft is a limit like any other, so the loop goes on until it is met.
  const fit = selection ? undefined : wish?.changes.find((change) => change.type === "fit");
  const sized = { ...request, limit: fit?.limit ?? request.limit };
  const [brief, context] = [buildBrief(sized), buildCheckContext(sized)];

  let last: { text: string; result: CheckResult } | undefined;
  function check(current: string) {
    if (last?.text !== current) last = { text: current, result: checkDraft(current, context) };
    return last.result;
  }
  /** Being too long is nobody's fault in particular, so it is laid on the sentences that can best be spared. */
  const patchable = (current: string, categories: Problem["category"][]) =>
    check(current)
      .problems.filter(({ category }) => categories.includes(category))
      .flatMap((problem) =>
        problem.rule === "over-limit" && brief.limit
          ? proposeChange(current, { type: "fit", limit: brief.limit, keep: fit?.keep }, brief)
          : [problem],
      );

  // Only the ready check proofreads: a first draft or one small change should not wait for Harper to load.
  const proofread = order.errorsOnly || (wish && !wish.ready) ? null : proofreaderFor(languageOf(request));
  const slipsIn = async (current: string) => (await proofread?.(current))?.problems ?? [];

  const proposals = (wish?.changes ?? [])
    .filter((change) => change !== fit)
    .map((change) => ({ change, problems: problemsForChange(text, change, brief, { selection, hasModel }) }));
  const freeAsks = !wish || !hasModel ? [] : isUnderstood(wish) ? wish.unread : [order.ask ?? ""];
  const asked = [
    ...proposals.flatMap(({ problems }) => problems),
    ...freeAsks.flatMap((ask) => problemsForFreeAsk(text, ask, selection)),
  ];

  const changesSelection = selection !== undefined && asked.length > 0;
  const shouldPatch = (problem: Problem) =>
    !(order.sparesFacts && problem.category === "fact") &&
    isWanted(problem, wish, { errorsOnly: order.errorsOnly, changesSelection });
  const inSelection = selection
    ? [...check(text).problems, ...(await slipsIn(text))].filter((one) => isWithin(one, selection) && shouldPatch(one))
    : [];

  const revision = await reviseTraced(text, {
    writer: {
      usesModel: hasModel,
      patch: (patchRequest, signal) => writer.patch(brief, patchRequest, { signal }),
      strays: hasModel ? (patchRequest, replacement) => strays(brief, patchRequest, replacement) : undefined,
    },
    judge: writer.judge,
    checkers: {
      verify: (current) => patchable(current, ["fact", "form"]),
      audit: async (current) => [...(await slipsIn(current)), ...patchable(current, ["voice"])],
    },
    ask: askFor(wish, asked, inSelection),
    shouldPatch: (problem) => !selection && shouldPatch(problem),
    signal: order.signal,
    onProgress: order.onProgress,
  });

  const { problems: checked, notices } = check(revision.text);
  const problems = [...checked, ...(await slipsIn(revision.text))].sort((a, b) => a.start - b.start);
  const isOverLimit = !selection && problems.some(({ rule }) => rule === "over-limit");
  const idle = proposals.filter((proposal) => proposal.problems.length === 0).map(({ change }) => change);
  const remarks = remarksOn(revision, { wish, brief, hasModel, isOverLimit, idle });
  return { ...revision, problems, notices: [...remarks, ...notices] };
}

const reviseTraced: typeof revise = (text, options) =>
  traced(
    "revise",
    () => revise(text, options),
    ({ stats }) => ({ stats: JSON.stringify(stats) }),
  );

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
