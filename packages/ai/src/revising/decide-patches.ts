import { findProposal, type PendingPatch, saveDraftChange, saveProposal } from "@sincerely/db";
import { applyPatches, originsAfter, UserError } from "@sincerely/prose";
import { placePatch } from "@sincerely/revise";
import type { Desk } from "../drafting/desk";
import { requireDraft } from "../drafting/require-draft";
import { viewDraft } from "../drafting/view-draft";
import { followsPlan, originsCarried, planPatches, withPlanPatches } from "../planning/plan-patches";
import { type RevisionResult, reviseStored, toPending } from "./propose-revision";
import { renewVectors, withStoredVectors } from "./sentence-vectors";

export type Decisions = { accept: string[]; reject: string[] };

const ASKED_AGAIN = "You had changed that sentence, so I left it alone and looked at it again.";
const LOST = "A change was dropped, because I could no longer tell which sentence it was for.";

/** Applies the accepted patches as one new version. A sentence that the user has changed since is never overwritten. */
export async function decidePatches(
  desk: Desk,
  draftId: string,
  { accept, reject }: Decisions,
): Promise<RevisionResult> {
  const { db, userId } = desk;
  const base = await requireDraft(db, userId, draftId);
  const proposal = await findProposal(db, userId, draftId);
  if (!proposal) throw new UserError("not-found", "Those changes are no longer on offer. Ask for them again.");

  const embedder = withStoredVectors(db, userId, draftId, desk.embedder);
  const place = (patch: PendingPatch, text: string) => placePatch(patch, proposal.baseText, text, embedder);
  let { text, origins } = base;
  const unplaced: PendingPatch[] = [];
  const accepted = proposal.patches.filter(({ id }) => accept.includes(id));
  for (const pending of accepted.filter((patch) => !followsPlan(patch)).reverse()) {
    const placed = await place(pending, text);
    if ("patch" in placed) [text, origins] = [applyPatches(text, [placed.patch]), originsAfter(origins, placed.patch)];
    else unplaced.push(pending);
  }
  const planned = withPlanPatches(text, proposal, accepted);
  if (planned !== text) [text, origins] = [planned, originsCarried(text, origins, planned)];

  const change = { content: { text, origins, subject: base.subject }, cause: "revised", newVersion: true } as const;
  const draft = text === base.text ? base : await saveDraftChange(db, userId, base, change);
  if (!draft) throw new UserError("conflict", "The draft changed while those changes were being applied. Try again.");
  const undecided = proposal.patches.filter(({ id }) => !accept.includes(id) && !reject.includes(id));
  await saveProposal(db, userId, draftId, { ...proposal, patches: undecided });
  await renewVectors(db, userId, draft, desk.embedder);

  const notices = new Set<string>();
  if (unplaced.length > 0) {
    // New patches refer to the current text, so those still on offer are brought up to it, or asked for again too.
    const patches = planPatches(text, withPlanPatches(text, proposal, undecided), proposal.ownWords);
    for (const pending of [...unplaced, ...undecided.filter((patch) => !followsPlan(patch))]) {
      const placed = await place(pending, text);
      if (!placed.found) notices.add(LOST);
      else if ("patch" in placed) patches.push({ ...pending, ...placed.patch });
      else {
        notices.add(ASKED_AGAIN);
        const ask = pending.rules.some((rule) => rule.startsWith("ask")) ? (proposal.ask ?? undefined) : undefined;
        patches.push(...toPending(await reviseStored(desk, draft, { ask, selection: placed.range })));
      }
    }
    await saveProposal(db, userId, draftId, {
      ...proposal,
      baseText: text,
      patches: patches.sort((a, b) => a.start - b.start),
    });
  }
  return { draft: await viewDraft(db, userId, draft), notices: [...notices] };
}
