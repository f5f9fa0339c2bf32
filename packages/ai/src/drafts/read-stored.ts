import { saveVerdicts } from "@sincerely/db";
import { requireApplication, requireDraft } from "@sincerely/workspace";
import { readPost, readText } from "../drafting/read-for-meaning";
import { loadRequest, type ReadingDesk } from "./load-request";
import { type ApplicationView, type DraftView, viewApplication, viewDraft } from "./views";

/** For each draft that is being read, the last reading in line. It gives the text that was read to the end, if any. */
const underWay = new Map<string, Promise<string | null>>();

/** Reads the saved text's unread sentences for meaning. What was read before the signal came is kept. */
export async function readDraft(desk: ReadingDesk, id: string, signal?: AbortSignal): Promise<DraftView> {
  const { db, userId, readers } = desk;
  const key = `${userId}/${id}`;

  // Readings take turns, so that two tabs do not pay the judge twice for one text.
  async function readAfter(earlier?: Promise<string | null>) {
    const justRead = (await earlier?.catch(() => null)) ?? null;
    if (signal?.aborted) return justRead;
    const draft = await requireDraft(db, userId, id);
    const request = await loadRequest(db, userId, await requireApplication(db, userId, draft.applicationId), draft);
    const left = draft.text === justRead ? { models: readers?.models } : readers;
    await saveVerdicts(db, userId, draft.applicationId, await readText(draft.text, request, { readers: left, signal }));
    return signal?.aborted ? null : draft.text;
  }

  const turn = readAfter(underWay.get(key));
  underWay.set(key, turn);
  await turn.finally(() => underWay.get(key) === turn && underWay.delete(key));
  signal?.throwIfAborted();
  // Read again: the user may have typed meanwhile.
  return viewDraft(desk, await requireDraft(db, userId, id));
}

/** Ranks the user's facts for the lines of the post that are not ranked yet, and says whether it ranked any. */
export async function rankStored({ db, userId, readers }: ReadingDesk, applicationId: string, signal?: AbortSignal) {
  if (!readers?.models) return false;
  const application = await requireApplication(db, userId, applicationId);
  const request = await loadRequest(db, userId, application, { kind: "cover-letter" });
  const found = await readPost(request, { readers, signal });
  await saveVerdicts(db, userId, applicationId, found);
  signal?.throwIfAborted();
  return Object.keys(found).length > 0;
}

/** It stays `pending` when time ran out part of the way. The next call goes on from there. */
export async function readApplication(desk: ReadingDesk, id: string, signal?: AbortSignal): Promise<ApplicationView> {
  const hasAdvanced = await rankStored(desk, id, signal);
  const view = await viewApplication(desk.db, desk.userId, id, desk.readers);
  // The models failed, so there is nothing more to wait for.
  return view.requirementsRead === "pending" && !hasAdvanced ? { ...view, requirementsRead: "words" } : view;
}
