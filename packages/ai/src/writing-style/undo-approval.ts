import type { WritingStyleView } from "@sincerely/core";
import { type Database, uncountApproval, unmarkDraftApproved } from "@sincerely/db";
import { digestOf, requireDraft } from "@sincerely/workspace";
import { pastedDigest } from "./learn-from-approval";
import { viewWritingStyle } from "./load";
import { undoLearning } from "./tune";

/** Takes back a draft's approved mark and, if that approval `taught` anything, the learning. Approving again then counts. */
export function undoApproval(
  db: Database,
  userId: string,
  { draftId, taught }: { draftId: string; taught: boolean },
): Promise<WritingStyleView> {
  return db.transaction(async (tx) => {
    const draft = await requireDraft(tx, userId, draftId);
    await unmarkDraftApproved(tx, userId, draftId);
    if (taught) {
      await undoLearning(tx, userId);
      // Only the last lesson is taken back, and pasted text is learned from after the edits.
      const wasPasted = await uncountApproval(tx, userId, pastedDigest(userId, draft));
      if (!wasPasted) await uncountApproval(tx, userId, digestOf(userId, draft.text));
    }
    return viewWritingStyle(tx, userId, draft.kind);
  });
}
