import { type DraftProblem, reviewDraft } from "@sincerely/checks";
import {
  hasModel,
  type Intent,
  isIn,
  type LengthLimit,
  overlaps,
  type Problem,
  type Range,
  UserError,
  withQuote,
} from "@sincerely/core";
import { affirmedIn, askedLength, limitIn, readMessage, settle } from "@sincerely/intents";
import { applyPatches, lengthIn, splitSentences } from "@sincerely/prose";
import { carryOut } from "./edits/carry-out";
import type { Desk, Outcome, ReviseOrder } from "./edits/desk";
import { editWhole } from "./edits/edit-whole";
import { NEEDS_MODEL } from "./edits/plan-edit";
import { couldNotFit, OUT_OF_BUDGET, repair } from "./edits/repair";
import { factsSaid } from "./edits/vet";

export type RevisedDraft = Outcome & { problems: DraftProblem[] };

const NOT_UNDERSTOOD =
  "I can't tell what change that asks for, so it needs a model. Without one I can change the length or the tone, add, drop, move or replace something, and fix typos.";

/** Carries out an order by validated patches. Chat, canvas, command line and every newly written draft come here. */
export async function reviseDraft(written: string, given: ReviseOrder, desk: Desk): Promise<RevisedDraft> {
  const { ask } = given;
  const text = ask === undefined ? written : written.replace(WRAP, " ");
  const order = { ...given, selection: given.selection && wholeSentences(text, given.selection) };
  const { proofreads, ...outcome } =
    ask === undefined ? await mendAll(text, order, desk) : await doAsked(text, { ...order, ask }, desk);
  const patches = outcome.patches.map((patch) => ({ ...patch, ...withQuote(written, patch) }));
  const result = applyPatches(written, patches);
  const { problems, notices } = await reviewDraft(result, desk.context, proofreads ? [desk.proofread] : []);
  return { ...outcome, text: result, patches, problems, notices: [...outcome.notices, ...notices] };
}

// A line break inside a sentence, as text copied from a PDF has. A space takes its place, so no position moves.
const WRAP = /(?<=[^\n]{40}[^\s.!?:])\n(?=[^\s*•-])/g;

type Done = Outcome & { proofreads: boolean };

async function mendAll(text: string, order: ReviseOrder, desk: Desk): Promise<Done> {
  const { errorsOnly, sparesFacts, selection } = order;
  // A story that may be true is the user's to take out.
  const wants = ({ rule, category, severity }: Problem) =>
    rule !== "unsupported-story" && !(sparesFacts && category === "fact") && (severity === "error" || !errorsOnly);
  const { problems, ...revision } = await repair(text, { wants, selection, proofreads: !errorsOnly }, order, desk);
  const { limit } = desk.brief;
  const isOver = !selection && !revision.failure && limit && lengthIn(limit.unit, revision.text) > limit.max;
  const notices = [
    isOver && couldNotFit(limit),
    revision.stats.status === "out-of-budget" && OUT_OF_BUDGET,
    revision.failure?.message,
  ];
  return { ...revision, notices: notices.filter((notice) => typeof notice === "string"), proofreads: !errorsOnly };
}

async function doAsked(text: string, order: ReviseOrder & { ask: string }, desk: Desk): Promise<Done> {
  const { ask, selection } = order;
  const usesModel = hasModel(desk.writer);
  const intents = order.intents ?? (await editsIn(ask, text, desk));
  const isRepair = intents.length > 0 && intents.every(({ kind }) => kind === "ready");
  const whole =
    usesModel && !isRepair && (await editWhole(text, order, selection ? null : limitAsked(text, intents, desk), desk));
  if (!usesModel && intents.every(({ kind }) => kind === "reword" || kind === "other")) {
    throw new UserError("needs-model", intents.some(({ kind }) => kind === "reword") ? NEEDS_MODEL : NOT_UNDERSTOOD);
  }
  const outcome = whole || (await carryOut(text, intents, order, desk));
  const proofreads = intents.some(({ kind }) => kind === "ready" || kind === "proofread");
  const facts =
    outcome.facts ??
    (isRepair
      ? []
      : factsSaid(text, outcome.patches, affirmedIn([...(order.earlier ?? []), ask].join("\n")), desk.context));
  return { ...outcome, proofreads, facts: facts.length > 0 ? facts : undefined };
}

// What the Remove button sends. With no object, it is too short to read with any confidence.
const DROPS_SELECTION =
  /^(?:please )?(?:drop|remove|delete|cut|take out)(?: this| that| it)?(?: out)?(?:,? please)?[.!]*$/i;

/** What is not plainly an edit is left to a model, as `other`. */
async function editsIn(ask: string, draft: string, { embedder }: Desk): Promise<Intent[]> {
  if (DROPS_SELECTION.test(ask)) return [{ kind: "drop", text: ask, slots: {} }];
  return (await readMessage(ask, { draft, meaningOf: embedder.meaningOf })).flatMap((reading) => {
    const intent = settle(reading);
    if (intent?.kind === "thanks") return [];
    const isEdit = intent && (isIn(intent, "edit") || intent.kind === "never-say");
    return isEdit ? intent : { kind: "other", text: reading[0].intent.text, slots: {} };
  });
}

/** A figure that the user gave, or else the draft's own limit, unless it is over that already. */
function limitAsked(text: string, intents: readonly Intent[], { brief: { limit } }: Desk): LengthLimit | null {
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
