import { type Draft, findProposal, type PendingPatch, saveProposal } from "@sincerely/db";
import { UserError } from "@sincerely/prose";
import { requireApplication } from "../applications/require-application";
import type { Desk } from "../drafting/desk";
import { loadRequest } from "../drafting/load-request";
import { requireDraft } from "../drafting/require-draft";
import { type DraftView, viewDraft } from "../drafting/view-draft";
import { planPatches, withPlanPatches } from "../planning/plan-patches";
import { type RevisedDraft, type ReviseOrder, reviseText } from "./revise-text";

export type RevisionResult = { draft: DraftView; notices: string[] };

export async function reviseStored(
  { db, userId, writer }: Desk,
  draft: Draft,
  order: ReviseOrder,
): Promise<RevisedDraft> {
  const request = await loadRequest(db, userId, await requireApplication(db, userId, draft.applicationId), draft);
  return reviseText(writer, request, draft.text, order);
}

export const toPending = ({ patches }: RevisedDraft): PendingPatch[] =>
  patches.map((patch) => ({ ...patch, id: crypto.randomUUID() }));

/** Works out patches for a draft and puts them on offer. The draft's text does not change. */
export async function proposeRevision(desk: Desk, draftId: string, order: ReviseOrder): Promise<RevisionResult> {
  const { db, userId } = desk;
  const draft = await requireDraft(db, userId, draftId);
  if (!draft.text.trim())
    throw new UserError("empty-draft", "This draft is empty. Write something, or restore an earlier version.");

  const revised = await reviseStored(desk, draft, order);
  if (revised.failure && revised.patches.length === 0) throw revised.failure;
  // What the plan has put on offer stays there.
  const earlier = await findProposal(db, userId, draftId);
  const planned = planPatches(draft.text, withPlanPatches(draft.text, earlier), earlier?.ownWords ?? []);
  await saveProposal(db, userId, draftId, {
    baseText: draft.text,
    ask: order.ask ?? null,
    patches: [...toPending(revised), ...planned],
    stats: revised.stats,
  });
  // Read again: the user may have typed meanwhile.
  return { draft: await viewDraft(db, userId, await requireDraft(db, userId, draftId)), notices: revised.notices };
}
