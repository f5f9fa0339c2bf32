import { type DraftOrder, generateDraft } from "../drafting/generate-draft";
import type { DraftOutcome } from "./results";
import { deskOf, focusedApplicationId, type Turn } from "./turn";

/** What the drafting tools share: write for the job in focus, and show the text as it comes. */
export async function draftOnCanvas(turn: Turn, order: DraftOrder, signal?: AbortSignal): Promise<DraftOutcome> {
  const applicationId = focusedApplicationId(turn);
  const desk = await deskOf(turn);
  const onText = (text: string) => turn.onDraftProgress?.({ kind: order.kind, writer: desk.writer.name, text });
  return generateDraft(desk, { ...order, applicationId }, { signal, onText, onProgress: turn.onRevisionProgress });
}
