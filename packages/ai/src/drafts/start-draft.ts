import { deleteProposal, saveWrittenDraft } from "@sincerely/db";
import { wholeTextFrom } from "@sincerely/prose";
import { requireApplication, requireDraft } from "@sincerely/workspace";
import type { Desk } from "./load-request";
import { renewVectors } from "./sentence-vectors";
import { type DraftView, viewDraft } from "./views";

/** An earlier draft of the user's, or a letter that they wrote elsewhere. */
type DraftSource = { fromDraftId: string } | { text: string };

/** Starts an application's draft from a text that exists already. What was there stays as an earlier version. */
export async function startDraft(desk: Desk, applicationId: string, source: DraftSource): Promise<DraftView> {
  const { db, userId, embedder } = desk;
  await requireApplication(db, userId, applicationId);
  const { slot, content } = "text" in source ? pasted(source.text) : await reused(desk, source.fromDraftId);
  const draft = await saveWrittenDraft(db, userId, { ...slot, applicationId }, content);
  await deleteProposal(db, userId, draft.id);
  await renewVectors(db, userId, draft, embedder);
  return viewDraft(desk, draft);
}

const pasted = (text: string) =>
  ({
    slot: { kind: "cover-letter", question: "", limit: null, earlierJob: null },
    content: { text, subject: null, writer: "pasted", origins: wholeTextFrom("pasted", text), cause: "pasted" },
  }) as const;

/** With its job, so that the checks can flag whatever belonged to that one. */
async function reused({ db, userId }: Desk, draftId: string) {
  const { kind, question, limit, text, subject, writer, applicationId } = await requireDraft(db, userId, draftId);
  const { job: earlierJob } = await requireApplication(db, userId, applicationId);
  // What the user typed there has been learned from there. Here it is only a starting point.
  const content = { text, subject, writer, origins: wholeTextFrom("writer", text), cause: "reused" } as const;
  return { slot: { kind, question, limit, earlierJob }, content };
}
