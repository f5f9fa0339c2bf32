import {
  type Database,
  type Draft,
  type DraftContent,
  type DraftVersion,
  findDraft,
  listDraftVersions,
  saveDraftChange,
} from "@sincerely/db";
import { UserError } from "@sincerely/prose";
import { requireApplication } from "../applications/require-application";
import { type DraftView, loadCheckContext, viewDraft } from "./view-draft";

export type DraftEdit = DraftContent & { baseRevision: number; cause: "edited" | "restored" };

// Autosaves within one sitting make one version, so that the list of versions stays readable.
const SITTING_MS = 5 * 60_000;
// A save that removes more than this share of the text starts a version, so that it can be taken back after a reload.
const LARGE_CUT = 0.3;
const MAX_LISTED_VERSIONS = 200;

async function requireDraft(db: Database, userId: string, id: string): Promise<Draft> {
  const draft = await findDraft(db, userId, id);
  if (!draft) throw new UserError("not-found", "That draft does not exist. It may have been deleted.");
  return draft;
}

export async function editDraft(
  db: Database,
  userId: string,
  id: string,
  { baseRevision, cause, ...content }: DraftEdit,
  now = new Date(),
): Promise<DraftView> {
  const base = await requireDraft(db, userId, id);
  const context = await loadCheckContext(db, userId, await requireApplication(db, userId, base.applicationId));
  // Also what a save looks like when it is sent again because its answer was lost.
  if (base.text === content.text && base.subject === content.subject) return viewDraft(base, context);

  const newVersion = cause !== "edited" || !continuesSitting(base, content, now);
  const saved =
    base.revision === baseRevision && (await saveDraftChange(db, userId, base, { content, cause, newVersion }));
  if (!saved) throw new UserError("conflict", "This draft was changed elsewhere. Choose which text to keep.");
  return viewDraft(saved, context);
}

const continuesSitting = (base: Draft, content: DraftContent, now: Date): boolean =>
  base.cause === "edited" &&
  base.approvedAt === null &&
  now.getTime() - base.createdAt.getTime() < SITTING_MS &&
  content.text.length >= base.text.length * (1 - LARGE_CUT);

export async function viewVersions(db: Database, userId: string, id: string): Promise<DraftVersion[]> {
  await requireDraft(db, userId, id);
  return listDraftVersions(db, userId, id, MAX_LISTED_VERSIONS);
}
