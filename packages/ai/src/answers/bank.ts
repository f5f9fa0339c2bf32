// The answers that the user has approved. A newer one hides an older to the same question, which is there to return to.

import { isSlot, slotsIn } from "@sincerely/composer/keeping";
import { SAVED_ANSWER, UserError } from "@sincerely/core";
import {
  type Database,
  deleteSavedAnswers,
  holdUser,
  insertSavedAnswer,
  listDraftVersions,
  listSavedAnswers,
  type SavedAnswer,
  updateSavedAnswer,
} from "@sincerely/db";
import { lastOfSame } from "@sincerely/evidence/questions";
import { requireApplication, requireDraft, required } from "@sincerely/workspace";
import { buildBrief } from "../brief/brief";
import { loadRequest } from "../drafts/load-request";
import { reusable } from "./reusable";

const MAX_SAVED_ANSWERS = 500;
export const MAX_SAVED_CHARACTERS = 10_000;
// Further back than this, an approval is not looked for.
const VERSIONS_SEARCHED = 200;

type Current = SavedAnswer & { replaced: SavedAnswer[] };

/** Those in use, oldest first. */
export async function currentAnswers(db: Database, userId: string): Promise<Current[]> {
  const all = await listSavedAnswers(db, userId);
  const lasts = lastOfSame(all.map(({ question }) => question));
  return all.flatMap((answer, at) =>
    lasts[at] === at ? { ...answer, replaced: all.filter((_, other) => other !== at && lasts[other] === at) } : [],
  );
}

/** A draft's last approval. Null unless it is an answer that has one. */
async function approvedAnswer(db: Database, userId: string, draftId: string) {
  const draft = await requireDraft(db, userId, draftId);
  const versions = draft.kind === "answer" ? await listDraftVersions(db, userId, draftId, VERSIONS_SEARCHED) : [];
  const version = versions.find(({ approvedAt }) => approvedAt);
  if (!version?.approvedAt) return null;
  const application = await requireApplication(db, userId, draft.applicationId);
  const reply = application.answers.form?.find(({ question, saved }) => saved && question === draft.question)?.reply;
  // What was cut to fit this form is not lost to the next.
  const text = (version.cause === "written" && version.writer === SAVED_ANSWER && reply) || version.text;
  const brief = buildBrief(await loadRequest(db, userId, application, draft));
  // A reused answer may still have a name from the post that it was first written for.
  const job = { ...brief.job, text: `${brief.job.text}\n${draft.earlierJob?.text ?? ""}` };
  const isTooLong = text.length > MAX_SAVED_CHARACTERS;
  return { at: version.approvedAt, isTooLong, kept: isTooLong ? null : reusable({ ...brief, job }, text) };
}

/** Brings the bank in line with a draft's last approval, after one is given or undone. */
export async function bankAnswer(db: Database, userId: string, draftId: string): Promise<void> {
  const approved = await approvedAnswer(db, userId, draftId);
  await db.transaction(async (tx) => {
    await holdUser(tx, userId);
    const all = await listSavedAnswers(tx, userId);
    const own = all.filter((answer) => answer.draftId === draftId);
    await deleteSavedAnswers(tx, userId, idsOf(own));
    if (!approved?.kept) return;
    if (all.length - own.length >= MAX_SAVED_ANSWERS) {
      const [outworn] = (await currentAnswers(tx, userId)).flatMap(({ replaced }) => replaced);
      if (!outworn) return;
      await deleteSavedAnswers(tx, userId, [outworn.id]);
    }
    const { question, text } = approved.kept;
    // Dated by its approval, so that to repeat that does not put it before a later answer or edit.
    await insertSavedAnswer(tx, userId, { draftId, question, text, createdAt: approved.at });
  });
}

const idsOf = (answers: readonly SavedAnswer[]) => answers.map(({ id }) => id);

/** What became of an approved answer. `leftOut` are its sentences about this employer. */
export type Saving =
  { state: "saved"; replaces: boolean; leftOut: string[] } | { state: "about-employer" | "too-long" | "full" };

/** Null for a draft that is no approved answer, and once a later answer or an edit has taken its place. */
export async function viewSaving(db: Database, userId: string, draftId: string): Promise<Saving | null> {
  const approved = await approvedAnswer(db, userId, draftId);
  if (!approved) return null;
  if (!approved.kept) return { state: approved.isTooLong ? "too-long" : "about-employer" };
  const answers = await currentAnswers(db, userId);
  const saved = answers.find((answer) => answer.draftId === draftId);
  if (!saved) return answers.length >= MAX_SAVED_ANSWERS ? { state: "full" } : null;
  const replaces = (saved.replaced.at(-1) ?? saved).text !== saved.text;
  return { state: "saved", replaces, leftOut: approved.kept.leftOut };
}

export type AnswerView = Pick<SavedAnswer, "id" | "question" | "text"> & { savedAt: string };

/** Newest first. */
export const viewAnswers = async (db: Database, userId: string): Promise<AnswerView[]> =>
  (await currentAnswers(db, userId))
    .map(({ id, question, text, createdAt }) => ({ id, question, text, savedAt: createdAt.toISOString() }))
    .reverse();

export const requireAnswer = async (db: Database, userId: string, id: string): Promise<Current> =>
  required(
    (await currentAnswers(db, userId)).find((answer) => answer.id === id),
    "saved answer",
  );

export async function editAnswer(db: Database, userId: string, id: string, text: string): Promise<void> {
  await requireAnswer(db, userId, id);
  const unknown = slotsIn(text).find((name) => !isSlot(name));
  if (unknown) throw new UserError("unknown-slot", `No form can fill in {${unknown}}. Use {company} or {role}.`);
  // It no longer belongs to its approval, so that neither undoing nor repeating that can take the edit away.
  await updateSavedAnswer(db, userId, id, { text, draftId: null, createdAt: new Date() });
}

/** With those that it replaced, or the oldest figure would be back on the next form. */
export async function removeAnswer(db: Database, userId: string, id: string): Promise<void> {
  const answer = await requireAnswer(db, userId, id);
  await deleteSavedAnswers(db, userId, idsOf([answer, ...answer.replaced]));
}
