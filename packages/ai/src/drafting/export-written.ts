import type { ExportFormat, Paper } from "@sincerely/documents";
import type { Letter, LetterFile } from "@sincerely/documents/export";
import { buildBrief, type DraftRequest } from "../brief/brief";

export type ExportOptions = { format: ExportFormat; paper: Paper };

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
