import { type LengthLimit, type Readers, UserError } from "@sincerely/core";
import {
  type Database,
  type Draft,
  type DraftContent,
  type DraftVersion,
  listDraftVersions,
  saveDraftChange,
  setDraftLimit,
} from "@sincerely/db";
import { requireDraft } from "@sincerely/workspace";
import type { Desk } from "./load-request";
import { renewVectors } from "./sentence-vectors";
import { type DraftView, viewDraft } from "./views";

type DraftEdit = DraftContent & { baseRevision: number; cause: "edited" | "restored" };

// Autosaves within one sitting make one version, so that the list of versions stays readable.
const SITTING_MS = 5 * 60_000;
// A save that removes more than this share of the text starts a version, so that it can be taken back after a reload.
const LARGE_CUT = 0.3;
const MAX_LISTED_VERSIONS = 200;

export async function editDraft(
  desk: Omit<Desk, "writer">,
  id: string,
  { baseRevision, cause, ...content }: DraftEdit,
  now = new Date(),
): Promise<DraftView> {
  const { db, userId, embedder } = desk;
  const base = await requireDraft(db, userId, id);
  // Also what a save looks like when it is sent again because its answer was lost.
  if (base.text === content.text && base.subject === content.subject) return viewDraft(desk, base);

  const newVersion = cause !== "edited" || !continuesSitting(base, content, now);
  const saved =
    base.revision === baseRevision && (await saveDraftChange(db, userId, base, { content, cause, newVersion }));
  if (!saved) throw new UserError("conflict", "This draft was changed elsewhere. Choose which text to keep.");
  await renewVectors(db, userId, saved, embedder);
  return viewDraft(desk, saved);
}

const continuesSitting = (base: Draft, content: DraftContent, now: Date): boolean =>
  base.cause === "edited" &&
  base.approvedAt === null &&
  now.getTime() - base.createdAt.getTime() < SITTING_MS &&
  content.text.length >= base.text.length * (1 - LARGE_CUT);

export async function limitDraft(
  db: Database,
  userId: string,
  id: string,
  limit: LengthLimit | null,
  readers?: Readers,
): Promise<DraftView> {
  await setDraftLimit(db, userId, id, limit);
  return viewDraft({ db, userId, readers }, await requireDraft(db, userId, id));
}

export async function viewVersions(db: Database, userId: string, id: string): Promise<DraftVersion[]> {
  await requireDraft(db, userId, id);
  return listDraftVersions(db, userId, id, MAX_LISTED_VERSIONS);
}
