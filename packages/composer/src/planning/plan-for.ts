import { type Brief, factKey, type Plan } from "@sincerely/documents";
import { gatherMaterial } from "../letter/material";

/** What a draft for this brief will say. The same brief always gives the same plan. */
export function planFor(brief: Brief): Plan {
  const { pinned = [], leftOut = [] } = brief.answers?.plan ?? {};
  const chosen = gatherMaterial(brief).points.map(({ fact }) => fact);
  const facts = brief.facts.filter(
    (fact) =>
      pinned.some((pin) => pin.fact === factKey(fact)) || (chosen.includes(fact) && !leftOut.includes(factKey(fact))),
  );
  return {
    motive: brief.note,
    gap: brief.answers?.gap || null,
    themes: facts.map((fact) => ({ id: factKey(fact), ask: null, facts: [fact] })),
    story: null,
    storyWanted: facts[0] ?? null,
    instructions: [],
    close: brief.kind === "outreach" ? "call" : "interview",
    doubts: [],
    spare: brief.facts.filter((fact) => fact.kind === "achievement" && !facts.includes(fact)),
  };
}
