import { planFor } from "@sincerely/composer";
import { type Brief, type Fact, factKey, type Plan, type Range, type Theme } from "@sincerely/core";
import { type Application, type Database, type Draft, findProposal, listDrafts } from "@sincerely/db";
import { matchRequirements, ngramEmbedder, type RequirementMatch } from "@sincerely/evidence";
import { type Language, languageOf } from "@sincerely/proofread";
import { placePatch, REASONS, type Revision } from "@sincerely/revise";
import { requireApplication } from "@sincerely/workspace";
import { buildBrief, buildCheckContext } from "../brief/brief";
import { type Standing, statusOf } from "../drafting/status/status-of";
import { loadRequest } from "./load-request";
import { followsPlan, placePlanPatch } from "./plan-patches";

export type DraftView = Omit<Draft, "earlierJob"> & Standing & { proposal: ProposalView | null };

export async function viewDraft(db: Database, userId: string, draft: Draft): Promise<DraftView> {
  const request = await loadRequest(db, userId, await requireApplication(db, userId, draft.applicationId), draft);
  const { earlierJob: _earlierJob, ...shown } = draft;
  return {
    ...shown,
    // Each autosave comes here, and the browser has a proofreader of its own.
    ...(await statusOf(draft, request, null)),
    proposal: await viewProposal(db, userId, draft),
  };
}

type OfferedPatch = {
  id: string;
  quote: string;
  replacement: string;
  reasons: string[];
  /** Where it applies in the current text. Null once the user has changed that sentence: accepting it then asks again. */
  range: Range | null;
};

type ProposalView = {
  patches: OfferedPatch[];
  /** What was tried, each with why it was kept or dropped. */
  details: (Revision["stats"]["outcomes"][number] & { why: string })[];
  stats: Omit<Revision["stats"], "outcomes">;
};

async function viewProposal(db: Database, userId: string, draft: Draft): Promise<ProposalView | null> {
  const proposal = await findProposal(db, userId, draft.id);
  if (!proposal) return null;
  const { outcomes, ...stats } = proposal.stats as Revision["stats"];
  const patches = proposal.patches.map(async (pending): Promise<OfferedPatch[]> => {
    const { id, quote, replacement, reasons } = pending;
    if (followsPlan(pending)) {
      const patch = placePlanPatch(pending, proposal, draft.text);
      if (!patch) return [];
      const { start, end } = patch;
      return [{ id, reasons, quote: patch.quote, replacement: patch.replacement, range: { start, end } }];
    }
    // Only an exact place is shown, so the embedder has no say here.
    const placed = await placePatch(pending, proposal.baseText, draft.text, ngramEmbedder);
    const range = "patch" in placed ? { start: placed.patch.start, end: placed.patch.end } : null;
    return [{ id, quote, replacement, reasons, range }];
  });
  return {
    patches: (await Promise.all(patches)).flat(),
    details: outcomes.map((outcome) => ({ ...outcome, why: REASONS[outcome.reason] })),
    stats,
  };
}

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
type PlanFact = Fact & { key: string; pinned: boolean; leftOut: boolean };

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
