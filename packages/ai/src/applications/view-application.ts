import { type Application, type Database, listDrafts } from "@sincerely/db";
import { type Fact, matchRequirements, type RequirementMatch } from "@sincerely/documents";
import type { Language } from "@sincerely/proofread";
import { buildBrief, buildCheckContext } from "../drafting/brief";
import { loadRequest } from "../drafting/load-request";
import { type DraftView, viewDraft } from "../drafting/view-draft";
import { type PlanView, viewPlan } from "../planning/view-plan";
import { languageOf } from "../proofreading";
import { requireApplication } from "./require-application";

export type ApplicationView = Application & {
  drafts: DraftView[];
  /** What the ids in `requirements` and in each draft's sources refer to. */
  facts: Fact[];
  requirements: RequirementMatch[];
  /** The cover letter's. Null with no resume. */
  plan: PlanView | null;
  /** What the browser proofreads this application's drafts with. */
  language: Language;
};

export async function viewApplication(db: Database, userId: string, id: string): Promise<ApplicationView> {
  const application = await requireApplication(db, userId, id);
  const [request, drafts] = await Promise.all([
    loadRequest(db, userId, application, { kind: "cover-letter" }),
    listDrafts(db, userId, id),
  ]);
  const { facts, today } = buildCheckContext(request);
  const brief = buildBrief(request);
  return {
    ...application,
    drafts: await Promise.all(drafts.map((draft) => viewDraft(db, userId, draft))),
    facts,
    plan: request.resume && viewPlan(brief),
    language: languageOf(request),
    requirements: matchRequirements(application.job, brief.facts, new Date(today)),
  };
}
