import { isDeepStrictEqual } from "node:util";
import { isUserError, JOB_NAMES, listFacts, type Writer, withNames } from "@sincerely/core";
import {
  type Application,
  type Database,
  type Draft,
  findProposal,
  listDrafts,
  type Proposal,
  saveDraftChange,
  saveProposal,
  updateApplication,
} from "@sincerely/db";
import { languageOf } from "@sincerely/proofread";
import { wholeTextFrom } from "@sincerely/prose";
import type { Revision } from "@sincerely/revise";
import {
  addNote,
  applyPlanEdit,
  type LetterOutcome,
  MAX_STORY_CHARACTERS,
  type PlanEdit,
  requireApplication,
  requireFact,
  withApplication,
} from "@sincerely/workspace";
import type { DraftRequest } from "../brief/brief";
import { mendOwnWords } from "../brief/mend-own-words";
import { writeToStore } from "../drafting/write-draft";
import { type Desk, loadRequest } from "../drafts/load-request";
import { planPatches, withPlanPatches } from "../drafts/plan-patches";
import { patchesStanding } from "../drafts/proposals";
import { renewVectors } from "../drafts/sentence-vectors";
import { writerFor } from "../writers/choose-writer";
import { isUntouched, type Offer, offerAfterRewrite, offerFor, type PlanChange, requestToRewrite } from "./follow-plan";

type Letter = { draft: Draft; proposal: Proposal | null };

// A letter is written outside the lock, and again if another edit came meanwhile.
const MAX_REWRITES = 3;
const NO_USAGE = { calls: 0, tokens: 0, ms: 0 };
const NOTHING_TRIED: Revision["stats"] = {
  generation: NO_USAGE,
  validation: NO_USAGE,
  outcomes: [],
  status: "passed",
  rounds: 0,
};

/** The user's sentences with their spelling and capitals mended. */
export async function mendAnswer(
  { db, userId }: Pick<Desk, "db" | "userId">,
  applicationId: string,
  text: string,
): Promise<string> {
  if (!text) return text;
  const application = await requireApplication(db, userId, applicationId);
  const mended = await mendOwnWords(
    text,
    languageOf(await loadRequest(db, userId, application, { kind: "cover-letter" })),
  );
  return mended.length > MAX_STORY_CHARACTERS ? text : mended;
}

/** Stores one decision about the plan, and has the cover letter follow it. */
export async function editPlan(desk: Desk, applicationId: string, typed: PlanEdit): Promise<LetterOutcome> {
  const { db, userId } = desk;
  const edit = "text" in typed ? { ...typed, text: await mendAnswer(desk, applicationId, typed.text) } : typed;
  const step = await withApplication(db, userId, applicationId, async (tx, application) => {
    const letter = await findLetter(tx, userId, applicationId);
    const before = await loadRequest(tx, userId, application, letter?.draft ?? { kind: "cover-letter" });
    const change = { edit, before, after: await storeEdit(tx, userId, application, before, edit) };
    if (!letter) return { letter: "none", draftId: null } as const;
    const mayRewrite = !("text" in edit) && isUntouched(letter.draft, letter.proposal, before);
    return mayRewrite ? { ...letter, change } : propose(tx, userId, letter, change);
  });
  return "change" in step ? rewrite(desk, step, step.change) : step;
}

async function findLetter(db: Database, userId: string, applicationId: string): Promise<Letter | null> {
  const draft = (await listDrafts(db, userId, applicationId)).find(({ kind }) => kind === "cover-letter");
  return draft ? { draft, proposal: await findProposal(db, userId, draft.id) } : null;
}

async function storeEdit(
  tx: Database,
  userId: string,
  application: Application,
  before: DraftRequest,
  edit: PlanEdit,
): Promise<DraftRequest> {
  const notes = [...(before.notes ?? [])];
  if (edit.type === "story" || edit.type === "have") {
    const about = edit.type === "story" ? requireFact(listFacts(before.resume, notes), edit.fact).text : null;
    const note = await addNote(tx, userId, edit.text, about);
    if (!notes.some(({ id }) => id === note.id)) notes.push(note);
  }
  const answers = applyPlanEdit(application.answers, edit, listFacts(before.resume, notes));
  const confirmed = JOB_NAMES.find((name) => edit.type === "confirm" && edit.value === application.job[name]);
  const job = confirmed ? withNames(application.job, { [confirmed]: application.job[confirmed] }) : application.job;
  await updateApplication(tx, userId, application.id, { answers, job });
  return { ...before, job, notes, answers };
}

async function propose(tx: Database, userId: string, letter: Letter, change: PlanChange): Promise<LetterOutcome> {
  const { draft, proposal } = letter;
  const offer = offerFor(draft, proposal, change);
  await saveOffer(tx, userId, letter, offer);
  const isRepeated = "text" in change.edit && change.edit.text !== "" && !draft.text.includes(change.edit.text);
  const isNew = isRepeated || offer.target !== withPlanPatches(draft.text, proposal);
  return { letter: isNew && offer.target !== draft.text ? "proposed" : "unchanged", draftId: draft.id };
}

/** A revision's patches stay on offer beside the plan's, where their sentences still stand. */
async function saveOffer(tx: Database, userId: string, { draft, proposal }: Letter, { target, ownWords }: Offer) {
  const patches = [...planPatches(draft.text, target, ownWords), ...(await patchesStanding(proposal, draft.text))];
  patches.sort((a, b) => a.start - b.start);
  const { ask = null, stats = NOTHING_TRIED } = proposal ?? {};
  await saveProposal(tx, userId, draft.id, { baseText: draft.text, ask, stats, patches, ownWords });
}

/** Falls back on patches when the writer fails, or the user starts to edit while it writes. */
async function rewrite(desk: Desk, first: Letter, firstChange: PlanChange): Promise<LetterOutcome> {
  const { db, userId } = desk;
  const builtIn = await writerFor(null);
  const writer = first.draft.writer === builtIn.name ? builtIn : desk.writer;
  let [seen, change] = [first, firstChange];
  for (let attempt = 1; ; attempt++) {
    const { applicationId, id: draftId } = seen.draft;
    const written = await tryWriting(writer, requestToRewrite(seen.draft, seen.proposal, change));
    const step = await withApplication(
      db,
      userId,
      applicationId,
      async (tx, application): Promise<LetterOutcome | Draft | null> => {
        const letter = await findLetter(tx, userId, applicationId);
        if (!letter) return { letter: "none", draftId: null };
        const { draft, proposal } = letter;
        const isEdited =
          draft.approvedAt !== null || (draft.revision !== seen.draft.revision && draft.cause !== "written");
        const isStale =
          draft.generations !== seen.draft.generations ||
          !isDeepStrictEqual(application.answers, JSON.parse(JSON.stringify(change.after.answers)));
        if (!written || isEdited || (isStale && attempt === MAX_REWRITES))
          return propose(tx, userId, letter, firstChange);
        if (isStale) {
          [seen, change] = [letter, { ...change, after: await loadRequest(tx, userId, application, draft) }];
          return null;
        }
        const { text, subject, stats } = written;
        if (text === draft.text)
          return text === first.draft.text
            ? propose(tx, userId, letter, firstChange)
            : { letter: "rewritten", draftId };

        const content = { text, subject, origins: wholeTextFrom("writer", text) };
        const saved = await saveDraftChange(tx, userId, draft, {
          content,
          cause: "written",
          newVersion: true,
          writer: writer.name,
        });
        if (!saved) return propose(tx, userId, (await findLetter(tx, userId, applicationId)) ?? letter, firstChange);
        const fresh = { baseText: text, ask: null, stats, patches: [], ownWords: [], restyles: [] };
        await saveOffer(
          tx,
          userId,
          { draft: saved, proposal: fresh },
          offerAfterRewrite(draft, proposal, change, text),
        );
        return saved;
      },
    );
    if (step && "letter" in step) return step;
    if (step) {
      await renewVectors(db, userId, step, desk.embedder);
      return { letter: "rewritten", draftId };
    }
  }
}

const tryWriting = (writer: Writer, request: DraftRequest) =>
  writeToStore(writer, request).catch((error: unknown) => {
    if (isUserError(error)) return null;
    throw error;
  });
