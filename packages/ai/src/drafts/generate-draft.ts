import { checkDraft } from "@sincerely/checks";
import {
  type Contact,
  type DraftKind,
  type LengthLimit,
  UserError,
  type Verdicts,
  type WrittenDraft,
} from "@sincerely/core";
import {
  type Application,
  type Database,
  type Draft,
  deleteProposal,
  listDrafts,
  saveProposal,
  saveVerdicts,
  saveWrittenDraft,
} from "@sincerely/db";
import { wholeTextFrom } from "@sincerely/prose";
import { type DraftOutcome, requireApplication } from "@sincerely/workspace";
import { buildCheckContext, type DraftRequest } from "../brief/brief";
import { boundedReaders } from "../drafting/bounded-readers";
import { readPost, readText, withVerdicts } from "../drafting/read-for-meaning";
import { type DraftOptions, type RepairedDraft, writeToStore } from "../drafting/write-draft";
import { type Desk, loadRequest } from "./load-request";
import { renewVectors } from "./sentence-vectors";

export type DraftOrder = {
  kind: DraftKind;
  question?: string;
  limit?: LengthLimit | null;
  contact?: Contact | null;
  /** The chat message that asked for it. */
  request?: string;
  /** A text that is the user's already, which no writer writes or repairs. */
  ready?: WrittenDraft & { writer: string };
};

/** An application, and the draft that an order would be the next version of. */
export type Slot = { application: Application; earlier: Draft | undefined };

/** Whether writing it anew would take away something of the user's. */
export const isEdited = ({ cause, approvedAt }: Draft): boolean => cause !== "written" || approvedAt !== null;

export async function findSlot(
  db: Database,
  userId: string,
  applicationId: string,
  { kind, question = "" }: DraftOrder,
): Promise<Slot> {
  const application = await requireApplication(db, userId, applicationId);
  const drafts = await listDrafts(db, userId, applicationId);
  return { application, earlier: drafts.find((draft) => draft.kind === kind && draft.question === question) };
}

/** Writes a draft for one of the user's applications and stores it as that draft's next version. */
export async function generateDraft(
  { db, userId, writer, embedder, readers }: Desk,
  { application, earlier }: Slot,
  { kind, question = "", limit = earlier?.limit, contact = null, request: message, ready }: DraftOrder,
  given?: DraftOptions,
): Promise<{ outcome: DraftOutcome; request: DraftRequest }> {
  // The draft as it will be stored, so that it is later checked and shown with the request that it was written from.
  const slot = { applicationId: application.id, kind, question, earlierJob: null, contact, request: message ?? null };
  const generations = (earlier?.generations ?? 0) + 1;
  let request = await loadRequest(db, userId, application, { ...slot, limit, generations });
  if (!request.resume) throw new UserError("no-resume", "I need your resume to write from. Add it, then ask me again.");

  const options = { ...given, readers: boundedReaders({ readers, signal: given?.signal }) };
  async function keep(found: Verdicts = {}) {
    request = withVerdicts(request, found);
    await saveVerdicts(db, userId, application.id, found);
  }

  await keep(await readPost(request, options));
  const written: NonNullable<typeof ready> & Partial<RepairedDraft> =
    ready ?? (await writeToStore(writer, request, options));
  const { text, subject, notices, stats, styleGuidance, verdicts } = written;
  const content = { text, subject, origins: wholeTextFrom("writer", text), writer: written.writer };
  const draft = await saveWrittenDraft(db, userId, { ...slot, limit: request.limit ?? null }, content);
  if (stats) await saveProposal(db, userId, draft.id, { baseText: text, ask: null, patches: [], stats, ownWords: [] });
  else await deleteProposal(db, userId, draft.id);
  await renewVectors(db, userId, draft, embedder);
  await keep(verdicts);
  await keep(await readText(text, request, options));
  const { problems } = checkDraft(text, buildCheckContext(request));
  const errors = problems.filter(({ severity }) => severity === "error").length;
  const outcome = {
    draftId: draft.id,
    draftKind: kind,
    version: draft.version,
    writer: written.writer,
    errors,
    warnings: problems.length - errors,
    notices,
    ...(styleGuidance !== undefined && { styleGuidance }),
  };
  return { outcome, request };
}
