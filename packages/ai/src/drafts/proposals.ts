import { isAsked, UserError } from "@sincerely/core";
import { type Draft, findProposal, type PendingPatch, saveDraftChange, saveProposal } from "@sincerely/db";
import { applyPatches, originsAfter } from "@sincerely/prose";
import { placePatch, type RevisedDraft, type ReviseOrder } from "@sincerely/revise";
import { requireApplication, requireDraft } from "@sincerely/workspace";
import { reviseText } from "../drafting/revise-text";
import { type Desk, loadRequest } from "./load-request";
import { followsPlan, originsCarried, planPatches, withPlanPatches } from "./plan-patches";
import { renewVectors, withStoredVectors } from "./sentence-vectors";
import { type DraftView, viewDraft } from "./views";

type RevisionResult = { draft: DraftView; notices: string[] };

async function reviseStored({ db, userId, writer }: Desk, draft: Draft, order: ReviseOrder): Promise<RevisedDraft> {
  const request = await loadRequest(db, userId, await requireApplication(db, userId, draft.applicationId), draft);
  return reviseText(writer, request, draft.text, order);
}

const toPending = ({ patches }: RevisedDraft): PendingPatch[] =>
  patches.map((patch) => ({ ...patch, id: crypto.randomUUID() }));

/** Works out patches for a draft and puts them on offer. The draft's text does not change. */
export async function proposeRevision(desk: Desk, draftId: string, order: ReviseOrder): Promise<RevisionResult> {
  const { db, userId } = desk;
  const draft = await requireDraft(db, userId, draftId);
  if (!draft.text.trim())
    throw new UserError("empty-draft", "This draft is empty. Write something, or restore an earlier version.");

  const revised = await reviseStored(desk, draft, order);
  if (revised.failure && revised.patches.length === 0) throw revised.failure;
  // What the plan has put on offer stays there.
  const earlier = await findProposal(db, userId, draftId);
  const planned = planPatches(draft.text, withPlanPatches(draft.text, earlier), earlier?.ownWords ?? []);
  await saveProposal(db, userId, draftId, {
    baseText: draft.text,
    ask: order.ask ?? null,
    patches: [...toPending(revised), ...planned],
    stats: revised.stats,
  });
  // Read again: the user may have typed meanwhile.
  return { draft: await viewDraft(db, userId, await requireDraft(db, userId, draftId)), notices: revised.notices };
}

type Decisions = { accept: string[]; reject: string[] };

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
        const ask = pending.rules.some(isAsked) ? (proposal.ask ?? undefined) : undefined;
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
