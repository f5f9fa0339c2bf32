import { type Application, type Database, listDrafts } from "@sincerely/db";
import { type Fact, matchRequirements, type RequirementMatch } from "@sincerely/documents";
import { type DraftView, loadCheckContext, viewDraft } from "../drafting/view-draft";
import { requireApplication } from "./require-application";

export type ApplicationView = Application & {
  drafts: DraftView[];
  /** What the ids in `requirements` and in each draft's sources refer to. */
  facts: Fact[];
  requirements: RequirementMatch[];
};

export async function viewApplication(db: Database, userId: string, id: string): Promise<ApplicationView> {
  const application = await requireApplication(db, userId, id);
  const [context, drafts] = await Promise.all([loadCheckContext(db, userId, application), listDrafts(db, userId, id)]);
  return {
    ...application,
    drafts: drafts.map((draft) => viewDraft(draft, context)),
    facts: context.facts,
    requirements: matchRequirements(application.job, context.facts, new Date(context.today)),
  };
}
