import { saveVerdicts } from "@sincerely/db";
import { requireApplication, requireDraft } from "@sincerely/workspace";
import { readPost, readText } from "../drafting/read-for-meaning";
import { loadRequest, type ReadingDesk } from "./load-request";
import { type ApplicationView, type DraftView, viewApplication, viewDraft } from "./views";

/** Reads the saved text's unread sentences for meaning. What was read before the signal came is kept. */
export async function readDraft(desk: ReadingDesk, id: string, signal?: AbortSignal): Promise<DraftView> {
  const { db, userId, readers } = desk;
  const draft = await requireDraft(db, userId, id);
  const request = await loadRequest(db, userId, await requireApplication(db, userId, draft.applicationId), draft);
  await saveVerdicts(db, userId, draft.applicationId, await readText(draft.text, request, { readers, signal }));
  signal?.throwIfAborted();
  // Read again: the user may have typed meanwhile.
  return viewDraft(desk, await requireDraft(db, userId, id));
}

/** Ranks the user's facts for the lines of the post that are not ranked yet. */
export async function rankStored({ db, userId, readers }: ReadingDesk, applicationId: string, signal?: AbortSignal) {
  if (!readers?.models) return;
  const application = await requireApplication(db, userId, applicationId);
  const request = await loadRequest(db, userId, application, { kind: "cover-letter" });
  await saveVerdicts(db, userId, applicationId, await readPost(request, { readers, signal }));
  signal?.throwIfAborted();
}

export async function readApplication(desk: ReadingDesk, id: string, signal?: AbortSignal): Promise<ApplicationView> {
  await rankStored(desk, id, signal);
  const view = await viewApplication(desk.db, desk.userId, id, desk.readers);
  // The models failed, so there is nothing more to wait for.
  return view.requirementsRead === "pending" ? { ...view, requirementsRead: "words" } : view;
}
