import type { Range } from "@sincerely/core";
import { type Database, type Draft, findProposal } from "@sincerely/db";
import { ngramEmbedder } from "@sincerely/evidence";
import { placePatch, REASONS, type Revision } from "@sincerely/revise";
import { requireApplication } from "@sincerely/workspace";
import { type Standing, statusOf } from "../drafting/status/status-of";
import { loadRequest } from "./load-request";
import { followsPlan, placePlanPatch } from "./plan-patches";

export type DraftView = Omit<Draft, "earlierJob"> & Standing & { proposal: ProposalView | null };

export async function viewDraft(db: Database, userId: string, draft: Draft): Promise<DraftView> {
  const request = await loadRequest(db, userId, await requireApplication(db, userId, draft.applicationId), draft);
  const { earlierJob: _earlierJob, ...shown } = draft;
  return {
    ...shown,
    // Each autosave comes here, and the browser has a proofreader of its own.
    ...(await statusOf(draft, request, null)),
    proposal: await viewProposal(db, userId, draft),
  };
}

type OfferedPatch = {
  id: string;
  quote: string;
  replacement: string;
  reasons: string[];
  /** Where it applies in the current text. Null once the user has changed that sentence: accepting it then asks again. */
  range: Range | null;
};

type ProposalView = {
  patches: OfferedPatch[];
  /** What was tried, each with why it was kept or dropped. */
  details: (Revision["stats"]["outcomes"][number] & { why: string })[];
  stats: Omit<Revision["stats"], "outcomes">;
};

async function viewProposal(db: Database, userId: string, draft: Draft): Promise<ProposalView | null> {
  const proposal = await findProposal(db, userId, draft.id);
  if (!proposal) return null;
  const { outcomes, ...stats } = proposal.stats as Revision["stats"];
  const patches = proposal.patches.map(async (pending): Promise<OfferedPatch[]> => {
    const { id, quote, replacement, reasons } = pending;
    if (followsPlan(pending)) {
      const patch = placePlanPatch(pending, proposal, draft.text);
      if (!patch) return [];
      const { start, end } = patch;
      return [{ id, reasons, quote: patch.quote, replacement: patch.replacement, range: { start, end } }];
    }
    // Only an exact place is shown, so the embedder has no say here.
    const placed = await placePatch(pending, proposal.baseText, draft.text, ngramEmbedder);
    const range = "patch" in placed ? { start: placed.patch.start, end: placed.patch.end } : null;
    return [{ id, quote, replacement, reasons, range }];
  });
  return {
    patches: (await Promise.all(patches)).flat(),
    details: outcomes.map((outcome) => ({ ...outcome, why: REASONS[outcome.reason] })),
    stats,
  };
}
