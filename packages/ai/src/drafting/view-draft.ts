import type { Database, Draft } from "@sincerely/db";
import { requireApplication } from "../applications/require-application";
import { type ProposalView, viewProposal } from "../revising/view-proposal";
import { loadRequest } from "./load-request";
import { type Standing, statusOf } from "./status/status-of";

export type DraftView = Omit<Draft, "earlierJob"> & Standing & { proposal: ProposalView | null };

export async function viewDraft(db: Database, userId: string, draft: Draft): Promise<DraftView> {
  const request = await loadRequest(db, userId, await requireApplication(db, userId, draft.applicationId), draft);
  const { earlierJob: _earlierJob, ...shown } = draft;
  return {
    ...shown,
    // Each autosave comes here, and the browser has a proofreader of its own.
    ...statusOf(draft, request, null),
    proposal: await viewProposal(db, userId, draft),
  };
}
