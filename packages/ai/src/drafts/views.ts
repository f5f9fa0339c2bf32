import { planFor } from "@sincerely/composer";
import { isAddition } from "@sincerely/composer/keeping";
import {
  type Brief,
  type Fact,
  factKey,
  type Plan,
  type Range,
  type Readers,
  type Theme,
  type Vouch,
} from "@sincerely/core";
import { type Application, type Database, type Draft, findProposal, listDrafts } from "@sincerely/db";
import { isRanked, matchRequirements, ngramEmbedder, type RequirementMatch } from "@sincerely/evidence";
import { type Language, languageOf } from "@sincerely/proofread";
import { placePatch, REASONS, type Revision } from "@sincerely/revise";
import { requireApplication } from "@sincerely/workspace";
import { buildBrief, buildCheckContext } from "../brief/brief";
import { type Standing, statusOf } from "../drafting/status/status-of";
import { loadRequest, type ReadingDesk } from "./load-request";
import { followsPlan, placePlanPatch } from "./plan-patches";

export type DraftView = Omit<Draft, "earlierJob"> &
  Standing & {
    proposal: ProposalView | null;
    /** The best that could read it for meaning here. `check.meaning` says what has. */
    reading: keyof Readers | null;
    /** All that the user has vouched for in this application, oldest first. */
    vouched: Vouch[];
  };

export async function viewDraft({ db, userId, readers }: ReadingDesk, draft: Draft): Promise<DraftView> {
  const request = await loadRequest(db, userId, await requireApplication(db, userId, draft.applicationId), draft);
  const { earlierJob: _earlierJob, ...shown } = draft;
  return {
    ...shown,
    // Each autosave comes here, and the browser has a proofreader of its own.
    ...(await statusOf(draft, request, null)),
    proposal: await viewProposal(db, userId, draft),
    reading: readers?.judge ? "judge" : readers?.models ? "models" : null,
    vouched: request.answers?.vouched ?? [],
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

/** An edit names a fact by its `key`. */
type KeyedFact = Fact & { key: string };

export type ApplicationView = Application & {
  drafts: DraftView[];
  /** What the ids in `requirements` and in each draft's sources refer to. */
  facts: KeyedFact[];
  requirements: RequirementMatch[];
  /** What `requirements` and the plan go by. `pending`: in part by words, until `readApplication` has run. */
  requirementsRead: "words" | "pending" | "meaning";
  /** The cover letter's. Null with no resume. */
  plan: PlanView | null;
  /** What the browser proofreads this application's drafts with. */
  language: Language;
};

/** It says what `readers` could add, and waits for none of them. */
export async function viewApplication(
  db: Database,
  userId: string,
  id: string,
  readers?: Readers,
): Promise<ApplicationView> {
  const application = await requireApplication(db, userId, id);
  const [request, drafts] = await Promise.all([
    loadRequest(db, userId, application, { kind: "cover-letter" }),
    listDrafts(db, userId, id),
  ]);
  const { facts, today } = buildCheckContext(request);
  const brief = buildBrief(request);
  return {
    ...application,
    drafts: await Promise.all(drafts.map((draft) => viewDraft({ db, userId, readers }, draft))),
    facts: facts.map((fact) => ({ ...fact, key: factKey(fact) })),
    plan: request.resume && viewPlan(brief),
    language: languageOf(request),
    requirements: matchRequirements(application.job, brief.facts, new Date(today), brief),
    requirementsRead: !readers?.models ? "words" : isRanked(brief) ? "meaning" : "pending",
  };
}

/** A fact with what the user has decided about it. `cut`: they removed it from earlier letters, so it takes a pin. */
type PlanFact = KeyedFact & { pinned: boolean; leftOut: boolean; cut: boolean };

type PlanView = Omit<Plan, "themes" | "story" | "storyWanted" | "spare"> & {
  /** `added`: the user brought its facts into an earlier letter. */
  themes: (Omit<Theme, "facts"> & { facts: PlanFact[]; added: boolean })[];
  story: { fact: PlanFact; about: PlanFact | null } | null;
  storyWanted: PlanFact | null;
  spare: PlanFact[];
};

function viewPlan(brief: Brief): PlanView {
  const { pinned = [], leftOut = [] } = brief.answers?.plan ?? {};
  function view(fact: Fact): PlanFact {
    const key = factKey(fact);
    const cut = brief.cuts?.includes(key) ?? false;
    return { ...fact, key, pinned: pinned.some((pin) => pin.fact === key), leftOut: leftOut.includes(key), cut };
  }
  const { themes, story, storyWanted, spare, ...rest } = planFor(brief);
  return {
    ...rest,
    themes: themes.map((theme) => ({ ...theme, facts: theme.facts.map(view), added: isAddition(theme) })),
    story: story && { fact: view(story.fact), about: story.about && view(story.about) },
    storyWanted: storyWanted && view(storyWanted),
    spare: spare.map(view),
  };
}
