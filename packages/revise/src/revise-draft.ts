import { type DraftProblem, reviewDraft } from "@sincerely/checks";
import {
  hasModel,
  type Intent,
  type IntentKind,
  isIn,
  type LengthLimit,
  NUDGE_IDS,
  type Nudge,
  overlaps,
  type Problem,
  type Range,
  UserError,
  withQuote,
} from "@sincerely/core";
import { affirmedIn, askedLength, limitIn, readMessage, settle } from "@sincerely/intents";
import { applyPatches, lengthIn, splitSentences } from "@sincerely/prose";
import { addedClaims } from "./edits/added-claims";
import { carryOut } from "./edits/carry-out";
import type { Desk, OpenDesk, Outcome, ReviseOrder } from "./edits/desk";
import { editWhole } from "./edits/edit-whole";
import { Meaning } from "./edits/meaning";
import { NEEDS_MODEL } from "./edits/plan-edit";
import { askAboutClaims, askAboutLength, askAboutNames } from "./edits/questions";
import { couldNotFit, isGuess, OUT_OF_BUDGET, repair, selectionIn } from "./edits/repair";

/** `restyles` are the nudges that were asked of the whole draft, and of no later one. */
export type RevisedDraft = Outcome & { problems: DraftProblem[]; restyles?: Nudge[] };

const NOT_UNDERSTOOD =
  "I can't tell what change that asks for, so it needs a model. Without one I can change the length or the tone, add, drop, move or replace something, and fix typos.";

/** Carries out an order by validated patches. Chat, canvas, command line and every newly written draft come here. */
export async function reviseDraft(written: string, given: ReviseOrder, desk: Desk): Promise<RevisedDraft> {
  const { ask } = given;
  const text = ask === undefined ? written : written.replace(WRAP, " ");
  const order = { ...given, selection: given.selection && wholeSentences(text, given.selection) };
  const meaning = new Meaning(desk.context, desk.readers, order.signal);
  const open = { ...desk, meaning };
  const { kinds, ...outcome } =
    ask === undefined ? await mendAll(text, order, open) : await doAsked(text, { ...order, ask }, open);
  const patches = outcome.patches.map((patch) => ({ ...patch, ...withQuote(written, patch) }));
  const result = applyPatches(written, patches);

  const asksAboutClaims = kinds.some(repairsFacts) && !outcome.failure;
  const context = asksAboutClaims ? await meaning.read(result) : meaning.context;
  const proofreads = kinds.some((kind) => kind === "ready" || kind === "proofread");
  const { problems, notices } = await reviewDraft(result, context, proofreads ? [desk.proofread] : []);

  const { limit } = desk.brief;
  const selection = order.selection && selectionIn(order.selection, { original: written, text: result });
  const left = problems.filter((problem) => !selection || overlaps(problem, selection));
  const isOver = kinds.includes("ready") && !selection && left.some(({ rule }) => rule === "over-limit");
  const questions = [
    asksAboutClaims && askAboutClaims(written, patches, left.filter(isForUser)),
    proofreads && !asksAboutClaims && askAboutNames(left.filter(({ rule }) => rule === "name")),
    isOver && limit && order.own?.length && askAboutLength(limit),
  ].flatMap((asked) => asked || []);
  const choices = [...(outcome.choices ?? []), ...questions.flatMap((asked) => asked.choices)];
  return {
    ...outcome,
    text: result,
    patches,
    problems,
    notices: [...outcome.notices, ...questions.flatMap((asked) => asked.notices), ...notices],
    ...(choices.length > 0 && { choices }),
    ...(desk.readers && { verdicts: meaning.found }),
  };
}

// A line break inside a sentence, as text copied from a PDF has. A space takes its place, so no position moves.
const WRAP = /(?<=[^\n]{40}[^\s.!?:])\n(?=[^\s*•-])/g;

const repairsFacts = (kind: IntentKind) => kind === "ready" || kind === "drop-untrue";

/** A claim, or an error that only taking it out would mend. */
const isForUser = ({ category, severity, suggestions }: Problem) =>
  category === "fact" || (severity === "error" && suggestions[0] === "");

/** `kinds` are what the user asked for. */
type Done = Outcome & Pick<RevisedDraft, "restyles"> & { kinds: IntentKind[] };

async function mendAll(text: string, order: ReviseOrder, desk: OpenDesk): Promise<Done> {
  const { errorsOnly, sparesFacts, selection } = order;
  const wants = (problem: Problem) =>
    !(sparesFacts && problem.category === "fact") && (errorsOnly ? problem.severity === "error" : !isGuess(problem));
  const retellsDoubts = errorsOnly && !sparesFacts && hasModel(desk.writer);
  const job = { wants, selection, retellsDoubts, proofreads: !errorsOnly };
  const revision = await repair(text, job, order, desk);
  const { limit } = desk.brief;
  const isOver = !selection && !revision.failure && limit && lengthIn(limit.unit, revision.text) > limit.max;
  const notices = [
    isOver && !order.own?.length && couldNotFit(limit),
    revision.stats.status === "out-of-budget" && OUT_OF_BUDGET,
    revision.failure?.message,
  ];
  return {
    ...revision,
    notices: notices.filter((notice) => typeof notice === "string"),
    kinds: errorsOnly ? [] : ["ready"],
  };
}

async function doAsked(text: string, order: ReviseOrder & { ask: string }, desk: OpenDesk): Promise<Done> {
  const { ask, selection } = order;
  const usesModel = hasModel(desk.writer);
  const intents = order.intents ?? (await editsIn(ask, text, desk));
  const kinds = intents.map(({ kind }) => kind);
  if (!usesModel && kinds.every((kind) => kind === "reword" || kind === "other")) {
    throw new UserError("needs-model", kinds.includes("reword") ? NEEDS_MODEL : NOT_UNDERSTOOD);
  }
  const changes = kinds.filter((kind) => kind !== "keep");
  const isProofreading = changes.length > 0 && changes.every((kind) => kind === "proofread");
  // A model that had the whole draft would decide for itself what is untrue.
  const isRepair = changes.some(repairsFacts) && changes.every((kind) => repairsFacts(kind) || kind === "proofread");
  const limit = selection || isProofreading ? null : limitAsked(text, intents, desk);
  const whole = usesModel && !isRepair && (await editWhole(text, order, { limit, isProofreading }, desk));
  const outcome = whole || (await carryOut(text, intents, order, desk));
  if (isRepair || isProofreading) return { ...outcome, kinds };

  const said = affirmedIn([...(order.earlier ?? []), ask].join("\n"));
  const added = addedClaims(text, outcome.patches, said, desk.meaning.context);
  const facts = outcome.facts ?? added.facts;
  const cautions = (usesModel ? added.unread : []).map(
    (sentence) => `I could not trace this to a fact of yours, so accept it only if it is true: “${sentence}”`,
  );
  const general = selection ? [] : intents.filter(({ slots, lasting }) => !slots.part && !lasting);
  const restyles = NUDGE_IDS.filter((nudge) => general.some(({ kind }) => kind === nudge));
  return {
    ...outcome,
    kinds,
    notices: [...outcome.notices, ...cautions],
    facts: facts.length > 0 ? facts : undefined,
    ...(restyles.length > 0 && { restyles }),
  };
}

// What the Remove button sends. With no object, it is too short to read with any confidence.
const DROPS_SELECTION =
  /^(?:please )?(?:drop|remove|delete|cut|take out)(?: this| that| it)?(?: out)?(?:,? please)?[.!]*$/i;

/** What is not plainly an edit is left to a model, as `other`. */
async function editsIn(ask: string, draft: string, { embedder }: OpenDesk): Promise<Intent[]> {
  if (DROPS_SELECTION.test(ask)) return [{ kind: "drop", text: ask, slots: {} }];
  return (await readMessage(ask, { draft, meaningOf: embedder.meaningOf })).flatMap((reading) => {
    const intent = settle(reading);
    if (intent?.kind === "thanks") return [];
    const isEdit = intent && (isIn(intent, "edit") || intent.kind === "never-say");
    return isEdit ? intent : { kind: "other", text: reading[0].intent.text, slots: {} };
  });
}

/** A figure that the user gave, or else the draft's own limit, unless it is over that already. */
function limitAsked(text: string, intents: readonly Intent[], { brief: { limit } }: OpenDesk): LengthLimit | null {
  const shorter = intents.find(({ kind, slots }) => kind === "shorter" && !slots.part);
  const stated = shorter && limitIn(shorter.text) && askedLength(shorter.text, text, -1);
  if (stated) return { max: stated.max, unit: stated.unit };
  return limit && lengthIn(limit.unit, text) <= limit.max && !intents.some(({ kind }) => kind === "longer")
    ? limit
    : null;
}

function wholeSentences(text: string, selection: Range): Range {
  const touched = splitSentences(text).filter((sentence) => overlaps(sentence, selection));
  const [first, final] = [touched[0], touched.at(-1)];
  if (!first || !final)
    throw new UserError("empty-selection", "The selection holds no text. Select a sentence and ask again.");
  return { start: first.start, end: final.end };
}
