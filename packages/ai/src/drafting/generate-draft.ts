import { listDrafts, saveProposal, saveWrittenDraft } from "@sincerely/db";
import type { DraftKind } from "@sincerely/documents";
import { type LengthLimit, UserError, wholeTextFrom } from "@sincerely/prose";
import { requireApplication } from "../applications/require-application";
import { renewVectors } from "../revising/sentence-vectors";
import type { DraftOutcome } from "../tools/results";
import type { Desk } from "./desk";
import { loadRequest } from "./load-request";
import { type DraftOptions, writeDraft } from "./write-draft";

export type DraftOrder = { kind: DraftKind; question?: string; limit?: LengthLimit | null };

/** Writes a draft for one of the user's applications and stores it as that draft's next version. */
export async function generateDraft(
  { db, userId, writer, embedder }: Desk,
  { applicationId, kind, question = "", limit: askedLimit }: DraftOrder & { applicationId: string },
  options?: DraftOptions,
): Promise<DraftOutcome> {
  const application = await requireApplication(db, userId, applicationId);
  const drafts = await listDrafts(db, userId, applicationId);
  const earlier = drafts.find((draft) => draft.kind === kind && draft.question === question);
  const request = await loadRequest(db, userId, application, {
    kind,
    question,
    generations: earlier?.generations,
    limit: askedLimit === undefined ? earlier?.limit : askedLimit,
  });
  if (!request.resume) throw new UserError("no-resume", "I need your resume to write from. Add it, then ask me again.");

  const { text, subject, problems, notices, stats, styleGuidance } = await writeDraft(writer, request, {
    ...options,
    proofread: false,
  });
  const slot = { applicationId, kind, question, limit: request.limit ?? null, earlierJob: null };
  const content = { text, subject, origins: wholeTextFrom("writer", text), writer: writer.name };
  const draft = await saveWrittenDraft(db, userId, slot, content);
  await saveProposal(db, userId, draft.id, { baseText: text, ask: null, patches: [], stats });
  await renewVectors(db, userId, draft, embedder);
  const errors = problems.filter(({ severity }) => severity === "error").length;
  const offersWhy = kind === "cover-letter" && !earlier && application.answers.why === undefined;
  return {
    draftId: draft.id,
    draftKind: kind,
    version: draft.version,
    writer: writer.name,
    errors,
    warnings: problems.length - errors,
    notices,
    ...(styleGuidance !== undefined && { styleGuidance }),
    ...(offersWhy && { asks: { topic: "why", kind } }),
  };
}
