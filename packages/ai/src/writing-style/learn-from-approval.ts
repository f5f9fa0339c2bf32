import { createHash } from "node:crypto";
import { changeFingerprintOnce, type Database, findDraft, hasCountedApproval, markDraftApproved } from "@sincerely/db";
import {
  countWords,
  isUserError,
  measureStyle,
  normalizeText,
  shownDescriptors,
  UserError,
  type WritingStyleView,
} from "@sincerely/prose";
import type { UpdateWritingStyleResult } from "./approval-result";
import { type ExtractOptions, measureWithTone } from "./extract";
import { lessonFrom, ownShareOf } from "./lesson";
import { toView, viewWritingStyle } from "./load";

const kind = "updateWritingStyle";

// Keyed by user, so that the table does not show that two people approved the same text.
const digestOf = (userId: string, text: string): string =>
  createHash("sha256")
    .update(`${userId}\0${normalizeText(text).trim()}`)
    .digest("hex")
    .slice(0, 32);

async function learnOnce(
  db: Database,
  userId: string,
  text: string,
  { ownShare, model }: ExtractOptions & { ownShare?: number } = {},
): Promise<WritingStyleView & { counted: boolean }> {
  const digest = digestOf(userId, text);
  const showsStyle = shownDescriptors(measureStyle(text).evidence).length > 0;
  if (!showsStyle || (await hasCountedApproval(db, userId, digest))) {
    return { counted: false, ...(await viewWritingStyle(db, userId)) };
  }
  // The model is asked before the row is locked, so a slow one holds nothing up.
  const lesson = lessonFrom(await measureWithTone(text, { model }), ownShare);
  const { fingerprint, changed } = await changeFingerprintOnce(db, userId, digest, lesson);
  return { counted: changed, ...toView(fingerprint) };
}

/** Marks the draft's current version approved and learns from it. The same text counts once. */
export async function approveDraft(
  db: Database,
  userId: string,
  draftId: string,
  { model }: ExtractOptions = {},
): Promise<UpdateWritingStyleResult> {
  const draft = await findDraft(db, userId, draftId);
  if (!draft) throw new UserError("not-found", "That draft was not found. Open the application and try again.");
  if (countWords(draft.text) === 0) {
    throw new UserError("empty-draft", "This draft is empty. Write something, or restore an earlier version.");
  }
  await markDraftApproved(db, userId, draftId);
  const learned = await learnOnce(db, userId, draft.text, { ownShare: ownShareOf(draft.origins), model });
  return { kind, ok: true, draftId, ...learned };
}

/** Learns from a stored draft or, without one, from a text. A failure is a value, which the chat can explain. */
export async function learnFromApproval(
  db: Database,
  userId: string | undefined,
  { draftId, text = "" }: { draftId?: string; text?: string },
  options: ExtractOptions = {},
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
  return { kind, ok: true, ...(await learnOnce(db, userId, text)) };
}
