import { planFor } from "@sincerely/composer";
import { type Brief, type Fact, factKey, type Plan, type Theme } from "@sincerely/core";
import { type Application, type Database, listDrafts } from "@sincerely/db";
import { matchRequirements, type RequirementMatch } from "@sincerely/evidence";
import { type Language, languageOf } from "@sincerely/proofread";
import { requireApplication } from "@sincerely/workspace";
import { buildBrief, buildCheckContext } from "../brief/brief";
import { loadRequest } from "./load-request";
import { type DraftView, viewDraft } from "./view-draft";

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

/** A fact with what the user has decided about it. An edit names it by `key`. */
export type PlanFact = Fact & { key: string; pinned: boolean; leftOut: boolean };

type PlanView = Omit<Plan, "themes" | "story" | "storyWanted" | "spare"> & {
  themes: (Omit<Theme, "facts"> & { facts: PlanFact[] })[];
  story: { fact: PlanFact; about: PlanFact | null } | null;
  storyWanted: PlanFact | null;
  spare: PlanFact[];
};

function viewPlan(brief: Brief): PlanView {
  const { pinned = [], leftOut = [] } = brief.answers?.plan ?? {};
  function view(fact: Fact): PlanFact {
    const key = factKey(fact);
    return { ...fact, key, pinned: pinned.some((pin) => pin.fact === key), leftOut: leftOut.includes(key) };
  }
  const { themes, story, storyWanted, spare, ...rest } = planFor(brief);
  return {
    ...rest,
    themes: themes.map((theme) => ({ ...theme, facts: theme.facts.map(view) })),
    story: story && { fact: view(story.fact), about: story.about && view(story.about) },
    storyWanted: storyWanted && view(storyWanted),
    spare: spare.map(view),
  };
}
