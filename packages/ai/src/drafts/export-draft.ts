import type { Database } from "@sincerely/db";
import { requireApplication, requireDraft } from "@sincerely/workspace";
import { type ExportOptions, exportWritten } from "../drafting/export-written";
import { loadRequest } from "./load-request";

/** A stored draft as a file, with the text that was last saved. */
export async function exportDraft(db: Database, userId: string, id: string, options: ExportOptions) {
  const draft = await requireDraft(db, userId, id);
  const application = await requireApplication(db, userId, draft.applicationId);
  return exportWritten(draft, await loadRequest(db, userId, application, draft), options);
}
