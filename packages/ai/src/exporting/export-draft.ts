import type { Database } from "@sincerely/db";
import type { ExportFormat, Paper } from "@sincerely/documents";
import type { Letter, LetterFile } from "@sincerely/documents/export";
import { requireApplication } from "../applications/require-application";
import { buildBrief, type DraftRequest } from "../drafting/brief";
import { loadRequest } from "../drafting/load-request";
import { requireDraft } from "../drafting/require-draft";

type ExportOptions = { format: ExportFormat; paper: Paper };

/** A stored draft as a file, with the text that was last saved. */
export async function exportDraft(db: Database, userId: string, id: string, options: ExportOptions) {
  const draft = await requireDraft(db, userId, id);
  const application = await requireApplication(db, userId, draft.applicationId);
  return exportWritten(draft, await loadRequest(db, userId, application, draft), options);
}

/** A text as a business letter, from the resume's owner to the post's employer. */
export async function exportWritten(
  { text, subject }: Pick<Letter, "text" | "subject">,
  request: DraftRequest,
  { format, paper }: ExportOptions,
): Promise<LetterFile> {
  const { exportLetter } = await import("@sincerely/documents/export");
  const { kind, job, contact, question, today } = buildBrief(request);
  const letter = {
    kind,
    text,
    subject: subject ?? question,
    sender: request.resume,
    job: { ...job, recipient: contact.who ?? job.recipient },
    date: today,
  };
  return exportLetter(letter, format, paper);
}
