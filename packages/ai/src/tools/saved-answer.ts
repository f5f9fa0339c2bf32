// How the user's saved answers come into a turn: as the draft, or as an offer beside the usual way of answering.

import {
  type Answers,
  type Brief,
  INTENT_GROUPS,
  KIND_TRAITS,
  type LengthLimit,
  SAVED_ANSWER,
  UserError,
} from "@sincerely/core";
import { updateApplication } from "@sincerely/db";
import { hasFigure, wordsOf } from "@sincerely/english";
import { withoutLimit } from "@sincerely/intents";
import { fitsLimit } from "@sincerely/prose";
import { type DraftOutcome, type OfferedAnswer, withApplication, withReply } from "@sincerely/workspace";
import { requireAnswer } from "../answers/bank";
import { type Found, fillAnswer, findAnswer } from "../answers/find";
import { fitAnswer } from "../answers/fit";
import { buildBrief } from "../brief/brief";
import type { Slot } from "../drafts/generate-draft";
import { loadRequest } from "../drafts/load-request";
import { draftOnCanvas } from "./draft-on-canvas";
import { chanceAsked, deskOf, type Turn } from "./turn";

type Order = { question: string; limit?: LengthLimit };

const USE_IT = "Use my saved answer";
const LIKELY = 0.5;
// "Please", "thanks", "answer that".
const MOST_WORDS_AFTER = 3;

/** Whether the message that brings the question may bring an answer too. Then no older one is used unasked. */
function saysMore(turn: Turn, question: string): boolean {
  const { text } = turn.message;
  const at = text.toLowerCase().indexOf(question.toLowerCase());
  // Where a model has reworded the question, the whole message is looked at.
  const [before, after] = at < 0 ? [text, ""] : [text.slice(0, at), text.slice(at + question.length)];
  const [lead = "", tail = ""] = [before, after].map(withoutLimit);
  return (
    hasFigure(`${lead} ${tail}`) ||
    /\b(?:i|my|say)\b/i.test(`${lead} ${tail}`) ||
    wordsOf(tail).some((word, place) => place >= MOST_WORDS_AFTER || word === "yes" || word === "no") ||
    (turn.readings.length > 1 && chanceAsked(turn, ...INTENT_GROUPS.telling, "remember") >= LIKELY)
  );
}

/** The id that the button carried. */
function chosenId({ message, readings }: Turn): string | undefined {
  const intent = readings[0]?.[0].intent;
  return message.isChosen && intent?.kind === "write-answer" ? intent.slots.fact?.[0] : undefined;
}

function offer(turn: Turn, { answer, doubt }: Found, { question, limit }: Order): OfferedAnswer {
  const text = limit ? `${USE_IT}, in ${limit.max} ${limit.unit}` : USE_IT;
  // A model may answer several questions in one turn, and a button is known by its label.
  const label = turn.choices.some((choice) => choice.label === USE_IT) ? `${USE_IT} for “${question}”` : USE_IT;
  turn.choices.push({
    label,
    intent: { kind: "write-answer", text, slots: { question: [question], fact: [answer.id] } },
  });
  return { id: answer.id, question: answer.question, doubt: doubt ?? "Use it, or say something else?" };
}

/** Undefined where the bank has nothing to say: the user has replied in this application, or wants another version. */
export async function consultBank(
  turn: Turn,
  { application, earlier }: Slot,
  order: Order,
  signal?: AbortSignal,
): Promise<{ outcome: DraftOutcome } | { offered: OfferedAnswer } | undefined> {
  const { db, userId } = turn;
  const { question } = order;
  const chosen = chosenId(turn);
  const hasReplied = application.answers.form?.some((one) => one.question === question && one.reply && !one.saved);
  if (!chosen && (hasReplied || (earlier && chanceAsked(turn, "again") >= LIKELY))) return undefined;

  const desk = await deskOf(turn);
  const request = await loadRequest(db, userId, application, { kind: "answer", question });
  const brief = buildBrief(request);
  const found = chosen ? await loadChosen(turn, chosen, brief) : await findAnswer(desk, brief);
  if (!found || (!chosen && earlier && found.answer.draftId === earlier.id && !order.limit)) return undefined;
  const isOtherwiseAnswered = earlier && earlier.writer !== SAVED_ANSWER;
  if (!chosen && (found.doubt || isOtherwiseAnswered || saysMore(turn, question)))
    return { offered: offer(turn, found, order) };

  // The usual size of a box is only a guess, and no reason to cut what the user approved.
  const usual = KIND_TRAITS.answer.limit;
  const limit = order.limit ?? earlier?.limit ?? (fitsLimit(found.text, usual) ? usual : null);
  const withSaved = (answers: Answers) => ({ ...answers, form: withReply(answers, question, found.text, true) });
  const answers = withSaved(application.answers);
  const { text, notice } = await fitAnswer(found.text, { ...request, answers, limit }, desk.writer, signal);
  if (!chosen && text === earlier?.text && !order.limit) return undefined;

  // As their reply in this application it is their word, and the checks go by it.
  await withApplication(db, userId, application.id, (tx, current) =>
    updateApplication(tx, userId, application.id, { answers: withSaved(current.answers) }),
  );
  const notices = [`This is the answer that you approved for “${found.answer.question}”`, ...(notice ? [notice] : [])];
  const ready = { text, subject: null, notices, writer: SAVED_ANSWER };
  const slot = { application: { ...application, answers }, earlier };
  return draftOnCanvas(turn, slot, { kind: "answer", question, limit, ready }, signal);
}

async function loadChosen({ db, userId }: Turn, id: string, brief: Brief): Promise<Found> {
  const answer = await requireAnswer(db, userId, id);
  const text = fillAnswer(answer, brief);
  if (text) return { answer, text, doubt: null };
  throw new UserError("unknown-name", "That answer names the employer or the role, and I am not sure of this one's.");
}

/** For a writer, which would only repeat a saved answer that it was given. */
export function withoutSaved({ application, earlier }: Slot): Slot {
  const form = application.answers.form?.filter(({ saved }) => !saved);
  return { application: { ...application, answers: { ...application.answers, form } }, earlier };
}
