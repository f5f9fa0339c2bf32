import { checkDraft, type DraftProblem } from "@sincerely/checks";
import { proposeChange } from "@sincerely/composer";
import type { Writer } from "@sincerely/documents";
import { safeFix } from "@sincerely/proofread";
import { countWords, overlaps, type Problem, type Range, splitSentences, UserError } from "@sincerely/prose";
import { type Ask, type Progress, type Revision, revise } from "@sincerely/revise";
import { buildBrief, buildCheckContext, type DraftRequest } from "../drafting/brief";
import { requireDraftLength } from "../drafting/check-text";
import { traced } from "../observability/observer";
import { languageOf, proofreaderFor } from "../proofreading";
import { isWithin, problemsForChange, problemsForFreeAsk } from "./ask-problems";
import { isUnderstood, type UnderstoodAsk, understandAsk } from "./understand-ask";

export type ReviseOrder = {
  /** In the user's words. Without one, everything that can be mended is. */
  ask?: string;
  selection?: Range;
  /** Leave warnings alone, as for a draft that was just written. */
  errorsOnly?: boolean;
  signal?: AbortSignal;
  onProgress?(progress: Progress): void;
};

export type RevisedDraft = Omit<Revision, "problems"> & { problems: DraftProblem[]; notices: string[] };

const NEEDS_MODEL =
  "That change needs a model. Without one I can make a draft shorter, fit a limit, change its tone, drop a part, or make it sound like you.";

const UNWANTED_WORDING = new Set(["never-use", "stock-phrase"]);

/** Revises by validated patches. Chat, canvas, command line and every newly written draft come here. */
export async function reviseText(
  writer: Writer,
  request: DraftRequest,
  text: string,
  order: ReviseOrder = {},
): Promise<RevisedDraft> {
  requireDraftLength(text);
  const selection = order.selection && wholeSentences(text, order.selection);
  const wish =
    order.ask === undefined
      ? null
      : understandAsk(order.ask, selection ? text.slice(selection.start, selection.end) : text);
  const hasModel = writer.judge !== undefined;
  if (wish && !isUnderstood(wish) && !hasModel) throw new UserError("needs-model", NEEDS_MODEL);

  // A length asked of the whole draft is a limit like any other, so the loop goes on until it is met.
  const fit = selection ? undefined : wish?.changes.find((change) => change.type === "fit");
  const sized = { ...request, limit: fit?.limit ?? request.limit };
  const [brief, context] = [buildBrief(sized), buildCheckContext(sized)];

  let last = { text: "", result: checkDraft("", context) };
  function check(current: string) {
    if (last.text !== current) last = { text: current, result: checkDraft(current, context) };
    return last.result;
  }
  /** Being too long is nobody's fault in particular, so it is laid on the sentences that can best be spared. */
  const patchable = (current: string, categories: Problem["category"][]) =>
    check(current)
      .problems.filter(({ category }) => categories.includes(category))
      .flatMap((problem) =>
        problem.rule === "over-limit" && brief.limit
          ? proposeChange(current, { type: "fit", limit: brief.limit }, brief)
          : [problem],
      );

  // Only the ready check proofreads: a first draft or one small change should not wait for Harper to load.
  const proofread = order.errorsOnly || (wish && !wish.ready) ? null : proofreaderFor(languageOf(request));
  const slipsIn = async (current: string) => (await proofread?.(current))?.problems ?? [];

  const asked = !wish
    ? []
    : isUnderstood(wish)
      ? wish.changes
          .filter((change) => change !== fit)
          .flatMap((change) => problemsForChange(text, change, brief, { selection, hasModel }))
      : problemsForFreeAsk(text, order.ask ?? "", selection);

  // One change asked for must not become a rewrite, and a story that may be true is the user's to take out.
  function shouldPatch(problem: Problem): boolean {
    const { rule, severity, category } = problem;
    if (category === "language") return safeFix(problem) !== undefined;
    if (rule === "unsupported-story") return wish?.stories === true;
    if (wish && !wish.ready)
      return (severity === "error" && !(selection && asked.length > 0)) || (wish.voice && category === "voice");
    return severity === "error" || !order.errorsOnly;
  }
  const inSelection =
    selection && check(text).problems.filter((problem) => isWithin(problem, selection) && shouldPatch(problem));
  const ask: Ask = {
    problems: [...asked, ...(inSelection ?? []).filter(({ rule }) => rule !== "over-limit")],
    // What the user asks for now outranks their habits, but not the words that they ruled out.
    excuses: ({ category, rule }) => asked.length > 0 && category === "voice" && !UNWANTED_WORDING.has(rule),
  };
  if (wish?.changes.length && !wish.voice && !wish.ready && wish.changes.every(({ type }) => type !== "restyle")) {
    ask.isMet = (snippet, replacement) => countWords(replacement) < countWords(snippet);
  }

  const revision = await reviseTraced(text, {
    writer: { usesModel: hasModel, patch: (patchRequest, signal) => writer.patch(brief, patchRequest, { signal }) },
    judge: writer.judge,
    checkers: {
      verify: (current) => patchable(current, ["fact", "form"]),
      audit: async (current) => [...(await slipsIn(current)), ...patchable(current, ["voice"])],
    },
    ask: ask.problems.length > 0 ? ask : undefined,
    shouldPatch: (problem) => !selection && shouldPatch(problem),
    signal: order.signal,
    onProgress: order.onProgress,
  });

  const { problems: checked, notices } = check(revision.text);
  const problems = [...checked, ...(await slipsIn(revision.text))].sort((a, b) => a.start - b.start);
  const isTooLong = !selection && !revision.failure && problems.some(({ rule }) => rule === "over-limit");
  // Errors are mended along the way, and that is no answer to what was asked.
  const isAnswered = revision.patches.some(({ rules }) =>
    rules.some((rule) => rule.startsWith("ask") || rule === "over-limit" || wish?.voice || wish?.stories),
  );
  const foundNothing = wish && !wish.ready && !isAnswered && !revision.failure;
  const remarks = [
    isTooLong &&
      `I could not bring it within ${brief.limit?.max} ${brief.limit?.unit} by cutting whole sentences or clauses.`,
    foundNothing && !isTooLong && whyNothing(wish, hasModel, brief.style !== undefined),
    revision.stats.status === "out-of-budget" && "I stopped at the limit of rounds or model calls. Try again to go on.",
    revision.failure?.message,
  ];
  return { ...revision, problems, notices: [...remarks.filter((remark) => typeof remark === "string"), ...notices] };
}

const reviseTraced: typeof revise = (text, options) =>
  traced(
    "revise",
    () => revise(text, options),
    ({ stats }) => ({ stats: JSON.stringify(stats) }),
  );

function whyNothing({ changes, voice }: UnderstoodAsk, hasModel: boolean, hasStyle: boolean): string {
  const [change] = changes;
  if (change?.type === "drop")
    return `I found nothing to drop for "${change.topic}". Select the text and say "drop this".`;
  if (voice && !hasStyle)
    return "I found no stock phrases, and I have not learned your style yet. Give me a writing sample.";
  return hasModel
    ? "I found nothing to change for that."
    : "I found nothing that rules can change for that. A model could do more.";
}

function wholeSentences(text: string, selection: Range): Range {
  const touched = splitSentences(text).filter((sentence) => overlaps(sentence, selection));
  const [first, final] = [touched[0], touched.at(-1)];
  if (!first || !final)
    throw new UserError("empty-selection", "The selection holds no text. Select a sentence and ask again.");
  return { start: first.start, end: final.end };
}
