import { type Application, type Database, listDrafts } from "@sincerely/db";
import { type DraftView, loadCheckContext, viewDraft } from "../drafting/view-draft";
import { requireApplication } from "./require-application";

export type ApplicationView = Application & { drafts: DraftView[] };

export async function viewApplication(db: Database, userId: string, id: string): Promise<ApplicationView> {
  const application = await requireApplication(db, userId, id);
  const [context, drafts] = await Promise.all([loadCheckContext(db, userId, application), listDrafts(db, userId, id)]);
  return { ...application, drafts: drafts.map((draft) => viewDraft(draft, context)) };
}
