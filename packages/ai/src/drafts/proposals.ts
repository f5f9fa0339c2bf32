import { isAsked, isUserError, NUDGES, overlaps, UserError } from "@sincerely/core";
import {
  type Draft,
  findProposal,
  type PendingPatch,
  type Proposal,
  saveDraftChange,
  saveProposal,
  saveVerdicts,
} from "@sincerely/db";
import { ngramEmbedder, tells } from "@sincerely/evidence";
import { applyPatches, originsAfter, splitSentences } from "@sincerely/prose";
import { combinePatches, placePatch, type RevisedDraft, type ReviseOrder } from "@sincerely/revise";
import { requireApplication, requireDraft } from "@sincerely/workspace";
import { buildBrief, type DraftRequest } from "../brief/brief";
import { readAndRevise } from "../drafting/revise-text";
import { type Desk, loadRequest } from "./load-request";
import { followsPlan, originsCarried, planPatches, sentencesByUser, withPlanPatches } from "./plan-patches";
import { renewVectors, withStoredVectors } from "./sentence-vectors";
import { type DraftView, viewDraft } from "./views";

type RevisionResult = { draft: DraftView; notices: string[] };

async function reviseStored(
  { db, userId, writer, embedder, readers }: Desk,
  draft: Draft,
  order: ReviseOrder,
): Promise<RevisedDraft> {
  const request = await loadRequest(db, userId, await requireApplication(db, userId, draft.applicationId), draft);
  const own = ownSentences(draft, request);
  const revised = await readAndRevise(writer, request, draft.text, { ...order, own, readers }, embedder);
  await saveVerdicts(db, userId, draft.applicationId, revised.verdicts ?? {});
  return revised;
}

/** Those that the user typed into the draft, or gave for it. */
function ownSentences(draft: Draft, request: DraftRequest): string[] {
  const { answers, notes = [] } = request;
  const kept = buildBrief(request).wordings?.map(({ text }) => text) ?? [];
  const given = [answers?.why, answers?.gap, answers?.story, ...notes.map(({ text, about }) => about && text), ...kept];
  const typed = sentencesByUser(draft);
  return splitSentences(draft.text)
    .map(({ text }) => text)
    .filter((sentence) => typed.has(sentence) || given.some((words) => words && tells(sentence, words)));
}

const toPending = ({ patches, restyles }: RevisedDraft, ask?: string): PendingPatch[] =>
  patches.map((patch) => ({ ...patch, id: crypto.randomUUID(), ask, restyles }));

/** A revision's patches that are on offer, where their sentences still stand in `text`. */
export async function patchesStanding(proposal: Proposal | null, text: string): Promise<PendingPatch[]> {
  const standing: PendingPatch[] = [];
  for (const pending of proposal?.patches.filter((patch) => !followsPlan(patch)) ?? []) {
    const placed = await placePatch(pending, proposal?.baseText ?? "", text, ngramEmbedder);
    if ("patch" in placed) standing.push({ ...pending, ...placed.patch });
  }
  return standing;
}

type Proposed = RevisionResult &
  Pick<RevisedDraft, "note" | "choices" | "facts"> & { /** How many patches this order gave. */ offered: number };

/** Works out patches for a draft and puts them on offer, beside those that are there. The draft's text does not change. */
export async function proposeRevision(desk: Desk, draftId: string, order: ReviseOrder): Promise<Proposed> {
  const { db, userId } = desk;
  const draft = await requireDraft(db, userId, draftId);
  if (!draft.text.trim())
    throw new UserError("empty-draft", "This draft is empty. Write something, or restore an earlier version.");

  const revised = await reviseStored(desk, draft, order);
  const { patches, stats, failure, note, choices, facts } = revised;
  if (failure && patches.length === 0) throw failure;
  const earlier = await findProposal(db, userId, draftId);
  const planned = planPatches(draft.text, withPlanPatches(draft.text, earlier), earlier?.ownWords ?? []);
  const { offered, isAnyLost } = offerBeside(
    draft.text,
    await patchesStanding(earlier, draft.text),
    toPending(revised, order.ask),
  );
  const notices = isAnyLost ? [...revised.notices, REPLACED] : revised.notices;
  await saveProposal(db, userId, draftId, {
    baseText: draft.text,
    ask: order.ask ?? null,
    patches: [...offered, ...planned],
    stats,
  });
  // Read again: the user may have typed meanwhile.
  const view = await viewDraft(desk, await requireDraft(db, userId, draftId));
  return { draft: view, notices, offered: patches.length, note, choices, facts };
}

/** The old patches with the new. Two on one sentence become one, unless they change the same words: then the new one wins. */
function offerBeside(text: string, standing: readonly PendingPatch[], fresh: readonly PendingPatch[]) {
  let [offered, isAnyLost] = [[...standing], false];
  for (const patch of fresh) {
    const rivals = offered.filter((old) => overlaps(old, patch));
    const [old, another] = rivals;
    const both = old && !another && old.ask !== patch.ask ? combinePatches(text, old, patch) : null;
    const isClear = both && fresh.every((other) => other === patch || !overlaps(other, both));
    const reasons = [...new Set([...(old?.reasons ?? []), ...patch.reasons])];
    const restyles = [...(old?.restyles ?? []), ...(patch.restyles ?? [])];
    const joined = isClear && old ? { ...patch, ...both, reasons, restyles } : patch;
    isAnyLost ||=
      !isClear && rivals.some(({ ask, replacement }) => ask && ask !== patch.ask && replacement !== patch.replacement);
    offered = [...offered.filter((one) => !rivals.includes(one)), joined];
  }
  return { offered: offered.sort((a, b) => a.start - b.start), isAnyLost };
}

const REPLACED = "That takes the place of an earlier suggestion for the same words, which you had not accepted.";

type Decisions = { accept: string[]; reject: string[] };

/** Notes the nudges that these patches carried out, for when the draft is approved. */
function withRestyles({ restyles }: Proposal, applied: readonly PendingPatch[], version: number): Proposal["restyles"] {
  const all = [...restyles, ...applied.flatMap((patch) => patch.restyles ?? []).map((nudge) => ({ nudge, version }))];
  return [...new Map(all.map((one) => [NUDGES[one.nudge].descriptor, one])).values()];
}

const ASKED_AGAIN = "You had changed that sentence, so I left it alone and looked at it again.";
const LEFT_ALONE = "You had changed that sentence, so I left it alone. Ask again if you still want the change.";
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
    if ("patch" in placed) {
      const next = applyPatches(text, [placed.patch]);
      // A patch on several sentences may only move them.
      const isWide = splitSentences(placed.patch.quote).length > 1;
      [text, origins] = [next, isWide ? originsCarried(text, origins, next) : originsAfter(origins, placed.patch)];
    } else unplaced.push(pending);
  }
  const planned = withPlanPatches(text, proposal, accepted);
  if (planned !== text) [text, origins] = [planned, originsCarried(text, origins, planned)];

  const change = { content: { text, origins, subject: base.subject }, cause: "revised", newVersion: true } as const;
  const draft = text === base.text ? base : await saveDraftChange(db, userId, base, change);
  if (!draft) throw new UserError("conflict", "The draft changed while those changes were being applied. Try again.");
  const undecided = proposal.patches.filter(({ id }) => !accept.includes(id) && !reject.includes(id));
  const applied = draft === base ? [] : accepted.filter((patch) => !unplaced.includes(patch));
  const restyles = withRestyles(proposal, applied, draft.version);
  await saveProposal(db, userId, draftId, { ...proposal, patches: undecided, restyles });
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
        const ask = pending.rules.some(isAsked) ? (pending.ask ?? proposal.ask ?? undefined) : undefined;
        // What was chosen with a button cannot be asked again in its own words.
        const again = await reviseStored(desk, draft, { ask, selection: placed.range }).catch((error: unknown) => {
          if (isUserError(error)) return null;
          throw error;
        });
        notices.add(again ? ASKED_AGAIN : LEFT_ALONE);
        if (again) patches.push(...toPending(again, ask));
      }
    }
    await saveProposal(db, userId, draftId, {
      ...proposal,
      restyles,
      baseText: text,
      patches: patches.sort((a, b) => a.start - b.start),
    });
  }
  return { draft: await viewDraft(desk, draft), notices: [...notices] };
}
