import { type Database, findPreferences, listDrafts, saveWrittenDraft } from "@sincerely/db";
import type { DraftKind, WriteOptions, Writer } from "@sincerely/documents";
import { type LengthLimit, UserError, wholeTextFrom } from "@sincerely/prose";
import { requireApplication } from "../applications/require-application";
import type { DraftOutcome } from "../tools/results";
import { loadWritingStyle } from "../writing-style/load";
import { loadMaterial } from "./material";
import { writeDraft } from "./write-draft";

/** Writes a draft for one of the user's applications and stores it as that draft's next version. */
export async function generateDraft(
  db: Database,
  userId: string,
  writer: Writer,
  { applicationId, kind }: { applicationId: string; kind: DraftKind },
  options?: WriteOptions,
): Promise<DraftOutcome> {
  const application = await requireApplication(db, userId, applicationId);
  const [{ resume, notes }, style, { neverUse, letterWords }, drafts] = await Promise.all([
    loadMaterial(db, userId, application),
    loadWritingStyle(db, userId),
    findPreferences(db, userId),
    listDrafts(db, userId, applicationId),
  ]);
  if (!resume) throw new UserError("no-resume", "I need your resume to write from. Add it, then ask me again.");

  const limit: LengthLimit | null = kind === "cover-letter" && letterWords ? { max: letterWords, unit: "words" } : null;
  const variant = drafts.find((draft) => draft.kind === kind)?.generations ?? 0;
  const request = { kind, resume, notes, job: application.job, style, limit, neverUse, variant };
  const { text, subject, problems, notices, styleGuidance } = await writeDraft(writer, request, options);

  const content = { text, subject, origins: wholeTextFrom("writer", text), writer: writer.name };
  const draft = await saveWrittenDraft(db, userId, { applicationId, kind, limit }, content);
  const errors = problems.filter(({ severity }) => severity === "error").length;
  return {
    draftId: draft.id,
    draftKind: kind,
    version: draft.version,
    writer: writer.name,
    errors,
    warnings: problems.length - errors,
    notices,
    ...(styleGuidance !== undefined && { styleGuidance }),
  };
}
