import { type DraftOrder, findSlot, generateDraft, type Slot } from "../drafts/generate-draft";
import { deskOf, focusedApplicationId, type Turn } from "./turn";

// A longer message is a paste, not a request.
const MAX_REQUEST_CHARACTERS = 1_000;

export const slotInFocus = (turn: Turn, order: DraftOrder): Promise<Slot> =>
  findSlot(turn.db, turn.userId, focusedApplicationId(turn), order);

/** The message that asked for the draft: this one, or the one before the question that this one answers. Never a post. */
export function requestIn({ message, answered }: Turn): string | undefined {
  if (answered) return answered.request;
  return message.isPost || message.text.length > MAX_REQUEST_CHARACTERS ? undefined : message.text;
}

/** What the drafting tools share: write for the job in focus, and show the text as it comes. */
export async function draftOnCanvas(turn: Turn, slot: Slot, order: DraftOrder, signal?: AbortSignal) {
  const desk = await deskOf(turn);
  const onText = (text: string) => turn.onDraftProgress?.({ kind: order.kind, writer: desk.writer.name, text });
  const options = { signal, onText, onProgress: turn.onRevisionProgress };
  return generateDraft(desk, slot, { ...order, request: requestIn(turn) }, options);
}
