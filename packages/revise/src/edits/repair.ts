import { type CheckResult, checkDraft, type DraftProblem } from "@sincerely/checks";
import { proposeChange } from "@sincerely/composer";
import { correctInPlace } from "@sincerely/composer/editing";
import {
  type Brief,
  type Change,
  hasModel,
  type LengthLimit,
  overlaps,
  type PatchReply,
  type PatchRequest,
  type Problem,
  type Range,
  type RuleId,
  type Writer,
} from "@sincerely/core";
import { hasPhrase } from "@sincerely/english";
import { isPlainSlip, safeFix } from "@sincerely/proofread";
import type { PatchWriter } from "../loop/collaborators";
import { holdsOwn, ownAfter } from "../loop/own-sentences";
import { groupProblems } from "../loop/passages";
import { revise } from "../loop/revise";
import type { RevisedText } from "../loop/revised-text";
import type { OpenDesk, Repaired, ReviseOrder } from "./desk";
import { isDoubt, isReadersDoubt } from "./meaning";
import { withoutDoubted } from "./without-doubted";

export type Repair = {
  /** Sentences that the user asked to have changed. They go first. */
  asked?: Problem[];
  /** Which of the checks' problems to patch. A doubt is never among them. */
  wants(problem: Problem): boolean;
  /** A length to cut down to, in place of the draft's own limit. */
  fit?: Extract<Change, { type: "fit" }>;
  /** The user asked for what may cost a sentence of their own. */
  mayCutOwn?: boolean;
  /** A model has just written the text, so what a reader doubts in it goes back to that model. */
  retellsDoubts?: boolean;
  /** Harper takes seconds to load, so it runs only when slips are wanted. */
  proofreads?: boolean;
  selection?: Range;
};

const UNWANTED_WORDING = new Set<RuleId>(["never-use", "stock-phrase"]);
const DECLINE = { action: "decline" } as const;

export const OUT_OF_BUDGET = "I stopped at the limit of rounds or model calls. Try again to go on.";

export const couldNotFit = ({ max, unit }: LengthLimit): string =>
  `I could not bring it within ${max} ${unit} by cutting whole sentences or clauses.`;

/** A selection, once the patches on it have made `text` of `original`. */
export const selectionIn = ({ start, end }: Range, { original, text }: Omit<RevisedText, "patches">): Range => ({
  start,
  end: end + text.length - original.length,
});

/** A guess at a word that the dictionary lacks, as "sweater" for "seater", is for those who asked for proofreading. */
export const isGuess = ({ rule, quote, suggestions: [first = ""] }: Problem): boolean =>
  rule === "spelling" && !isPlainSlip(quote, first);

/** Whether there is one right thing to put in the quote's place. */
function isSure(problem: Problem, text: string): boolean {
  const { category, severity, rule, suggestions } = problem;
  if (category === "language") return safeFix(problem, text) !== undefined;
  return severity === "error" && rule !== "over-limit" && suggestions.length === 1 && suggestions[0] !== "";
}

const correctorFor = (brief: Brief): PatchWriter => ({
  usesModel: false,
  async patch({ snippet, problems, failures }) {
    const text = failures.length === 0 && correctInPlace(snippet, problems, brief);
    return text ? { action: "replace", text } : DECLINE;
  },
});

/** On a doubt alone, a sentence may be told again from its closest fact. It is never deleted, nor its paragraph redone. */
async function patchBy(writer: Writer, brief: Brief, request: PatchRequest, signal: AbortSignal): Promise<PatchReply> {
  const isOnlyDoubted = request.problems.every(isDoubt);
  if (isOnlyDoubted && request.scope === "paragraph") return DECLINE;
  const problems = request.problems.map((problem: DraftProblem) =>
    isDoubt(problem)
      ? { ...problem, message: `The facts may not show this. Say no more than they do: ${problem.nearestFact?.text}` }
      : problem,
  );
  const reply = await writer.patch(brief, { ...request, problems }, { signal });
  return isOnlyDoubted && reply.action === "delete" ? { ...reply, ...DECLINE } : reply;
}

/** Runs the loop of targeted patches, each one validated. Code makes the sure corrections, and the writer the rest. */
export async function repair(text: string, job: Repair, order: ReviseOrder, desk: OpenDesk): Promise<Repaired> {
  const { writer, strays, meaning } = desk;
  const { asked = [], fit, selection } = job;
  const usesModel = hasModel(writer);
  const limit = fit?.limit ?? desk.brief.limit;
  const brief = { ...desk.brief, limit };
  const context = { ...(job.retellsDoubts ? await meaning.read(text) : meaning.context), limit };
  const spared = job.mayCutOwn ? [] : (order.own ?? []);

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
        problem.rule === "over-limit" && limit
          ? proposeChange(current, { type: "fit", own: order.own, ...fit, limit }, brief)
          : [problem],
      );
  const slipsIn = async (current: string) => (job.proofreads ? await desk.proofread(current) : []);

  const isInReach = (problem: Problem, revised: RevisedText) =>
    !selection || (problem.rule !== "over-limit" && overlaps(problem, selectionIn(selection, revised)));
  function isForWriter(problem: DraftProblem, revised: RevisedText): boolean {
    const { category, rule, nearestFact } = problem;
    if (category === "language" || !isInReach(problem, revised)) return false;
    if (category !== "fact" && rule !== "over-limit") return job.wants(problem);
    // For the rest, all that a writer can do is to cut the sentence or say it another way.
    const [{ start, end } = problem] = groupProblems(revised.text, [problem]);
    const sentence = revised.text.slice(start, end);
    if (holdsOwn(sentence, ownAfter(spared, revised.patches))) return false;
    if (!isDoubt(problem)) return job.wants(problem);
    const isUsersWords = context.facts.some((fact) => hasPhrase(fact.text, sentence));
    return Boolean(job.retellsDoubts && isReadersDoubt(problem) && nearestFact && !isUsersWords);
  }
  // What the user asks for now outranks their habits, but not the words that they ruled out.
  const excuses = ({ category, rule }: Problem) => category === "voice" && !UNWANTED_WORDING.has(rule);

  const { problems: _problems, ...revision } = await revise(text, {
    writer: {
      usesModel,
      patch: (request, signal) => patchBy(writer, brief, request, signal),
      strays: usesModel ? (request, replacement) => strays(brief, request, replacement) : undefined,
    },
    judge: writer.judge,
    corrector: {
      writer: correctorFor(brief),
      shouldPatch: (problem, revised) =>
        job.wants(problem) && isSure(problem, revised.text) && isInReach(problem, revised),
    },
    checkers: {
      verify: (current) => patchable(current, ["fact", "form"]),
      audit: async (current) => [...(await slipsIn(current)), ...patchable(current, ["voice"])],
    },
    ask: asked.length > 0 ? { problems: asked, excuses } : undefined,
    own: spared,
    shouldPatch: isForWriter,
    signal: order.signal,
    onProgress: order.onProgress,
  });
  if (!usesModel || revision.failure) return revision;
  const certain = [...check(text).problems, ...(await slipsIn(text))].flatMap(({ category, severity, rule }) =>
    category === "language" || (severity === "error" && !fit) ? rule : [],
  );
  return withoutDoubted(text, revision, certain, meaning);
}
