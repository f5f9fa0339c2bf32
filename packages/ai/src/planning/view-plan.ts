import { planFor } from "@sincerely/composer";
import { type Brief, type Fact, factKey, type Plan, type Theme } from "@sincerely/documents";

/** A fact with what the user has decided about it. An edit names it by `key`. */
export type PlanFact = Fact & { key: string; pinned: boolean; leftOut: boolean };

export type PlanView = Omit<Plan, "themes" | "story" | "storyWanted" | "spare"> & {
  themes: (Omit<Theme, "facts"> & { facts: PlanFact[] })[];
  story: { fact: PlanFact; about: PlanFact | null } | null;
  storyWanted: PlanFact | null;
  spare: PlanFact[];
};

export function viewPlan(brief: Brief): PlanView {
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
