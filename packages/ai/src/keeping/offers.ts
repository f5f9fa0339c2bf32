import { checkDraft } from "@sincerely/checks";
import { findOffers, type Offer, slottedSentences, withoutSlots } from "@sincerely/composer/keeping";
import { areRivals, currentWordings, UserError, type Wording } from "@sincerely/core";
import { type Database, listApproved, listCuts, listWordings } from "@sincerely/db";
import { type CutView, MAX_WORDING_CHARACTERS, saveWordings, viewCuts } from "@sincerely/workspace";
import { buildCheckContext } from "../brief/brief";
import { type LoadedApproval, loadApproval } from "./load-approval";

// A habit shows within a few letters.
const LETTERS_COMPARED = 5;

export type OfferView = Omit<Offer, "passage"> & {
  isKept: boolean;
  /** It would take the place of a wording that was kept before. */
  replaces: boolean;
};

export type KeepingView = {
  offers: OfferView[];
  /** What this approval cut for the second time, so that it now stays out. */
  stopped: CutView[];
};

/** A reused letter may still say what was meant for the first employer, so it shows no habit. */
async function saidElsewhere(db: Database, userId: string, { draft, brief }: LoadedApproval): Promise<string[]> {
  const letters = draft.earlierJob ? [] : await listApproved(db, userId, draft.kind, LETTERS_COMPARED + 1);
  return letters
    .filter(({ applicationId, job }) => applicationId !== draft.applicationId && job.company !== brief.job.company)
    .flatMap(({ text, job }) => slottedSentences(text, { ...brief, job, contact: { who: null, when: null } }));
}

export async function offersFrom(db: Database, userId: string, approval: LoadedApproval): Promise<Offer[]> {
  const { brief, request, start, approved } = approval;
  if (approved.text === start) return [];
  const offers = findOffers({
    brief,
    draft: start,
    text: approved.text,
    origins: approved.origins,
    problems: checkDraft(approved.text, buildCheckContext(request)).problems,
    kept: currentWordings(request.wordings ?? []),
    saidElsewhere: await saidElsewhere(db, userId, approval),
  });
  const lengthOf = ({ passage }: Offer) => textOf(offers.filter((offer) => offer.passage === passage)).length;
  return offers.filter((offer) => lengthOf(offer) <= MAX_WORDING_CHARACTERS);
}

const textOf = (pieces: readonly Offer[]): string => pieces.map(({ text }) => text).join(" ");

/** Keeps these offers of a draft, and no other of it. */
export function keep(db: Database, userId: string, { draft }: LoadedApproval, offers: readonly Offer[]): Promise<void> {
  const passages = [...new Map(offers.map((offer) => [offer.passage, offer])).values()];
  const wordings = passages.map(({ passage, part, added }) => {
    const pieces = offers.filter((offer) => offer.passage === passage);
    const facts = [...new Map(pieces.flatMap((piece) => piece.facts).map((tie) => [tie.key, tie])).values()];
    const text = textOf(pieces);
    const isNew = part === "fact" && facts.length === 0;
    return { part, kind: draft.kind, text, facts, added, ...(isNew && { newFact: withoutSlots(text) }) };
  });
  return saveWordings(db, userId, draft.id, wordings);
}

async function view(db: Database, userId: string, { draft }: LoadedApproval, offers: Offer[]): Promise<KeepingView> {
  const [wordings, cuts, stopped] = await Promise.all([
    listWordings(db, userId),
    listCuts(db, userId),
    viewCuts(db, userId),
  ]);
  const holds = (wording: Wording, { part, text }: Offer) => wording.part === part && wording.text.includes(text);
  return {
    offers: offers.map((offer) => {
      const { passage: _passage, ...shown } = offer;
      return {
        ...shown,
        isKept: wordings.some((one) => one.draftId === draft.id && holds(one, offer)),
        replaces: wordings.some((one) => one.draftId !== draft.id && areRivals(one, { ...offer, kind: draft.kind })),
      };
    }),
    stopped: stopped.filter(({ id }) => cuts.some(({ target, draftId }) => target === id && draftId === draft.id)),
  };
}

/** What the user wrote in a draft that would serve again. Nothing, until the draft is approved. */
export async function viewOffers(db: Database, userId: string, draftId: string): Promise<KeepingView> {
  const approval = await loadApproval(db, userId, draftId);
  return approval ? view(db, userId, approval, await offersFrom(db, userId, approval)) : { offers: [], stopped: [] };
}

/** The user's ticks. Offers are named by id, so that no text comes from the request. */
export async function keepOffers(db: Database, userId: string, draftId: string, ids: string[]): Promise<KeepingView> {
  const approval = await loadApproval(db, userId, draftId);
  const offers = approval ? await offersFrom(db, userId, approval) : [];
  if (!approval || ids.some((id) => !offers.some((offer) => offer.id === id))) {
    throw new UserError(
      "conflict",
      "This draft or your profile has changed since. Approve the draft again to see what to keep.",
    );
  }
  await keep(
    db,
    userId,
    approval,
    offers.filter(({ id }) => ids.includes(id)),
  );
  return view(db, userId, approval, offers);
}
