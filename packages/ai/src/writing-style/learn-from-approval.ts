import { type DraftKind, isUserError, type Teaching, UserError } from "@sincerely/core";
import { type Database, type Draft, findDraft, hasCountedApproval, markDraftApproved } from "@sincerely/db";
import { countWords, measureStyle } from "@sincerely/prose";
import { digestOf, type UpdateWritingStyleResult } from "@sincerely/workspace";
import type { ExtractOptions } from "./extract";
import { learnOnce } from "./learn";
import { lessonFromEdit, lessonFromWriting } from "./lesson";
import { viewWritingStyle } from "./load";
import { measureApproval, teachingFrom } from "./read-approval";
import { findRestyles, type NextLetter } from "./restyles";

const kind = "updateWritingStyle";

/** An accepted restyle is tried on `nextLetter`, or without it on the preview. */
type LearningOptions = ExtractOptions & { nextLetter?: NextLetter };
type ApprovalOptions = LearningOptions & { learnFromPasted?: boolean };

/** `prepare` runs before the row is locked, so a slow model holds nothing up, and not at all for a repeat. */
async function learnIfNew(
  db: Database,
  userId: string,
  { digest, draftKind }: { digest: string; draftKind?: DraftKind },
  prepare: () => Promise<Teaching | null>,
) {
  const view = await viewWritingStyle(db, userId, draftKind);
  const teaching = view.learning && !(await hasCountedApproval(db, userId, digest)) ? await prepare() : null;
  if (!teaching) return { counted: false, moved: [], canUndo: false, ...view };
  const result = await learnOnce(db, userId, digest, { ...teaching, kind: draftKind });
  return { ...result, canUndo: result.counted };
}

async function learnFromEdits(db: Database, userId: string, draft: Draft, { nextLetter, ...options }: LearningOptions) {
  const edit = await measureApproval(db, userId, draft);
  const once = { digest: digestOf(userId, draft.text), draftKind: draft.kind };
  const result = await learnIfNew(db, userId, once, async () => {
    const teaching = await teachingFrom(draft.text, edit, options);
    const restyles = await findRestyles(db, userId, draft, edit.shifts, nextLetter);
    return restyles.length > 0 ? { source: "approval", lesson: null, ...teaching, restyles } : teaching;
  });
  const asksAboutPasted =
    edit.pastedWords > 0 &&
    result.learning &&
    !(await hasCountedApproval(db, userId, pastedDigest(userId, draft.text)));
  return { ...result, pastedWords: asksAboutPasted ? edit.pastedWords : 0 };
}

export const pastedDigest = (userId: string, text: string): string => digestOf(userId, text, "\0pasted");

/** Pasted text may be a sample, so no model reads it for this. */
const learnFromPastedText = (db: Database, userId: string, draft: Draft) =>
  learnIfNew(db, userId, { digest: pastedDigest(userId, draft.text), draftKind: draft.kind }, async () => {
    const pasted = await measureApproval(db, userId, draft, ["pasted"]);
    return pasted.ownWords > 0 && pasted.evidence.formality
      ? { source: "pasted", lesson: lessonFromEdit({ ...pasted, plain: [] }) }
      : null;
  });

/** Marks the draft's current version approved and learns from what the user changed. The same text counts once. */
export async function approveDraft(
  db: Database,
  userId: string,
  draftId: string,
  { model, nextLetter, learnFromPasted }: ApprovalOptions = {},
): Promise<UpdateWritingStyleResult> {
  const draft = await findDraft(db, userId, draftId);
  if (!draft) throw new UserError("not-found", "That draft was not found. Open the application and try again.");
  if (countWords(draft.text) === 0) {
    throw new UserError("empty-draft", "This draft is empty. Write something, or restore an earlier version.");
  }
  await markDraftApproved(db, userId, draftId);
  const edits = await learnFromEdits(db, userId, draft, { model, nextLetter });
  if (!learnFromPasted) return { kind, ok: true, draftId, ...edits };
  const pasted = await learnFromPastedText(db, userId, draft);
  return { kind, ok: true, draftId, ...(pasted.counted ? pasted : edits), pastedWords: 0 };
}

/** Learns from a stored draft or, without one, from a text. A failure is a value, which the chat can explain. */
export async function learnFromApproval(
  db: Database,
  userId: string | undefined,
  { draftId, text = "", draftKind }: { draftId?: string; text?: string; draftKind?: DraftKind },
  options: LearningOptions = {},
): Promise<UpdateWritingStyleResult> {
  if (!userId) return { kind, ok: false, error: "not authenticated" };
  if (draftId) {
    return approveDraft(db, userId, draftId, options).catch((error: unknown) => {
      if (!isUserError(error)) throw error;
      return { kind, ok: false, error: error.message };
    });
  }
  if (countWords(text) === 0) {
    return { kind, ok: false, error: "There is nothing to approve. Give a draft's id or the approved text." };
  }
  // No model here: a text that is not a stored draft may be a sample.
  const result = await learnIfNew(db, userId, { digest: digestOf(userId, text), draftKind }, async () => {
    const measurement = measureStyle(text);
    return measurement.evidence.formality ? { source: "approval", lesson: lessonFromWriting(measurement) } : null;
  });
  return { kind, ok: true, ...result, pastedWords: 0 };
}
