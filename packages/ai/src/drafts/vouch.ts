import { checkDraft } from "@sincerely/checks";
import { type Problem, UserError, type Vouch } from "@sincerely/core";
import { addVouch, removeVouch, requireApplication, requireDraft } from "@sincerely/workspace";
import { buildCheckContext } from "../brief/brief";
import { loadRequest, type ReadingDesk } from "./load-request";
import { type DraftView, viewDraft } from "./views";

/** "This is true", for the one problem that was pointed at. Any other in its sentence still stands. */
export async function vouchFor(
  desk: ReadingDesk,
  draftId: string,
  { start, end, quote }: Pick<Problem, "start" | "end" | "quote">,
): Promise<DraftView> {
  const { db, userId } = desk;
  const draft = await requireDraft(db, userId, draftId);
  const request = await loadRequest(db, userId, await requireApplication(db, userId, draft.applicationId), draft);
  const { claim } =
    checkDraft(draft.text, buildCheckContext(request)).problems.find(
      (problem) => problem.claim && problem.start === start && problem.end === end && problem.quote === quote,
    ) ?? {};
  if (!claim) {
    throw new UserError("conflict", "No claim is in question there now. Look at the draft again, then choose.");
  }
  await addVouch(db, userId, draft.applicationId, { claim: claim.text, words: quote, sentence: claim.sentence });
  return viewDraft(desk, await requireDraft(db, userId, draftId));
}

export async function takeBackVouch(desk: ReadingDesk, draftId: string, vouch: Vouch): Promise<DraftView> {
  const draft = await requireDraft(desk.db, desk.userId, draftId);
  await removeVouch(desk.db, desk.userId, draft.applicationId, vouch);
  return viewDraft(desk, draft);
}
