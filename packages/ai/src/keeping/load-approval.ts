import type { Brief } from "@sincerely/core";
import { type Database, type Draft, type DraftVersion, listDraftVersions, listWordings } from "@sincerely/db";
import { requireApplication, requireDraft } from "@sincerely/workspace";
import { buildBrief, type DraftRequest } from "../brief/brief";
import { loadRequest } from "../drafts/load-request";

// Further back than this, the writer's version is not looked for.
const VERSIONS_SEARCHED = 200;

export type LoadedApproval = {
  draft: Draft;
  request: DraftRequest;
  brief: Brief;
  /** From the one that the user started with to the one that they approved. */
  versions: DraftVersion[];
  approved: DraftVersion;
  /** The text that they started with. Empty when they pasted it. */
  start: string;
  /** All that they have kept, from this draft too. */
  wordings: Awaited<ReturnType<typeof listWordings>>;
};

/** A draft's last approval, with the profile as it would be had nothing been kept from it. Null before there is one. */
export async function loadApproval(db: Database, userId: string, draftId: string): Promise<LoadedApproval | null> {
  const draft = await requireDraft(db, userId, draftId);
  const all = (await listDraftVersions(db, userId, draftId, VERSIONS_SEARCHED)).reverse();
  const upToApproval = all.slice(0, all.findLastIndex(({ approvedAt }) => approvedAt !== null) + 1);
  const approved = upToApproval.at(-1);
  if (!approved) return null;
  const from = upToApproval.findLastIndex(
    ({ cause }) => cause === "written" || cause === "reused" || cause === "pasted",
  );
  const versions = upToApproval.slice(Math.max(0, from));
  const loaded = await loadRequest(db, userId, await requireApplication(db, userId, draft.applicationId), draft);
  const wordings = await listWordings(db, userId);
  const own = wordings.flatMap((wording) => (wording.draftId === draftId ? wording.id : []));
  const isOther = ({ id }: { id: string }) => !own.includes(id);
  // Its own cuts would hide the wordings that the draft was written with.
  const request = {
    ...loaded,
    cuts: [],
    wordings: loaded.wordings?.filter(isOther),
    notes: loaded.notes?.filter(isOther),
  };
  const start = versions[0]?.cause === "pasted" ? "" : (versions[0]?.text ?? "");
  return { draft, request, brief: buildBrief(request), versions, approved, start, wordings };
}
