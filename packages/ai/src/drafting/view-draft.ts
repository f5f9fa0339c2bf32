import { type CheckResult, checkDraft } from "@sincerely/checks";
import type { Database, Draft } from "@sincerely/db";
import { requireApplication } from "../applications/require-application";
import { type ProposalView, viewProposal } from "../revising/view-proposal";
import { buildCheckContext } from "./brief";
import { loadRequest } from "./load-request";

export type DraftView = Omit<Draft, "earlierJob"> & { check: CheckResult; proposal: ProposalView | null };

export async function viewDraft(db: Database, userId: string, draft: Draft): Promise<DraftView> {
  const request = await loadRequest(db, userId, await requireApplication(db, userId, draft.applicationId), draft);
  const { earlierJob: _earlierJob, ...shown } = draft;
  return {
    ...shown,
    check: checkDraft(draft.text, buildCheckContext(request)),
    proposal: await viewProposal(db, userId, draft),
  };
}
