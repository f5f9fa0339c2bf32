import { INTENT_GROUPS, KIND_TRAITS, KIND_WRITTEN_BY, textSchema, UserError } from "@sincerely/core";
import { chanceOf, draftNamedIn, isOutright } from "@sincerely/intents";
import { MAX_ANSWER_CHARACTERS } from "@sincerely/workspace";
import { INSTRUCTION_MARK } from "../brief/brief";
import { type DraftOrder, findSlot, generateDraft, isEdited, type Slot } from "../drafts/generate-draft";
import { CONCEIVABLY, deskOf, focusedApplicationId, openFirst, PLAINLY, type Turn } from "./turn";

export const instructionSchema = textSchema(1_000)
  .optional()
  .describe("What the user wants of it, only if their latest message does not say it all");

/** Where a draft will go. One that the user has edited gives way only to a new version that they asked for. */
export async function slotInFocus(turn: Turn, order: DraftOrder): Promise<Slot> {
  const slot = await findSlot(turn.db, turn.userId, focusedApplicationId(turn), order);
  // Its request came before the question that is now answered.
  const isAwaited = order.kind !== "cover-letter" && turn.answered?.kind === order.kind;
  if (!slot.earlier || !isEdited(slot.earlier) || isAwaited) return slot;

  const { name } = KIND_TRAITS[order.kind];
  const kind = INTENT_GROUPS.writing.find((one) => KIND_WRITTEN_BY[one] === order.kind) ?? "again";
  const { draft } = turn.situation;
  const kinds = openFirst(turn.situation).map((one) => one.kind);
  const isAsked = turn.readings.some((reading) => {
    const [{ intent }] = reading;
    // "Another version" is of the draft that it names, or else of the open one.
    const isOfThis = (draftNamedIn(intent, kinds) ?? draft?.kind ?? order.kind) === order.kind;
    // Two that agree, a model and the reader, are surer than either.
    const isLikely = chanceOf(reading, kind, isOfThis ? "again" : kind) >= (turn.builtIn ? PLAINLY : 2 * CONCEIVABLY);
    return isLikely && (turn.message.isChosen || isOutright(intent.text));
  });
  if (isAsked) return slot;
  const slots = order.question ? { question: [order.question] } : {};
  turn.choices.push({ label: `Write a new version of the ${name}`, intent: { kind, text: turn.message.text, slots } });
  throw new UserError(
    "edited",
    `You have edited this ${name}, so I write it anew only when you ask for a new version.`,
  );
}

/** The message that asked for the draft: this one, or the one before the question that this one answers. Never a post. */
export function requestIn({ message, answered }: Turn, instruction?: string): string | undefined {
  const isRequest = !message.isPost && message.text.length <= MAX_ANSWER_CHARACTERS;
  const asked = answered ? answered.request : isRequest ? message.text : undefined;
  return asked && instruction ? asked + INSTRUCTION_MARK + instruction : asked;
}

/** What the drafting tools share: write for the job in focus, and show the text as it comes. */
export async function draftOnCanvas(
  turn: Turn,
  slot: Slot,
  order: DraftOrder & { instruction?: string },
  signal?: AbortSignal,
) {
  const desk = await deskOf(turn);
  const onText = (text: string) => turn.onDraftProgress?.({ kind: order.kind, writer: desk.writer.name, text });
  const options = { signal, onText, onProgress: turn.onRevisionProgress };
  const written = await generateDraft(desk, slot, { ...order, request: requestIn(turn, order.instruction) }, options);
  turn.focus.draftId = written.outcome.draftId;
  return written;
}
