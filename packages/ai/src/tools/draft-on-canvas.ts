import { writerFor } from "../drafting/choose-writer";
import { type DraftOrder, generateDraft } from "../drafting/generate-draft";
import type { DraftOutcome } from "./results";
import { focusedApplicationId, type Turn } from "./turn";

/** What the drafting tools share: write for the job in focus, and show the text as it comes. */
export async function draftOnCanvas(turn: Turn, order: DraftOrder, signal?: AbortSignal): Promise<DraftOutcome> {
  const applicationId = focusedApplicationId(turn);
  const writer = await writerFor(turn.model);
  const onText = (text: string) => turn.onDraftProgress?.({ kind: order.kind, writer: writer.name, text });
  return generateDraft(turn.db, turn.userId, writer, { ...order, applicationId }, { signal, onText });
}
