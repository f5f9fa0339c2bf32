import { describePosition, type Fact, type Job } from "@sincerely/core";
import { relatedness } from "@sincerely/evidence";
import { takeWithin } from "@sincerely/models";

export function factLine(fact: Fact): string {
  if (fact.kind === "position" && fact.position) return `Job: ${describePosition(fact.position)}`;
  if (fact.kind === "achievement") return `  - ${fact.text}`;
  return `${fact.section ?? fact.kind}: ${fact.text}`;
}

// An outcome with a figure is worth more to a letter than its words alone say.
const FIGURE_BONUS = 0.1;

/** The facts that fit in `tokens`, in their own order. The least relevant go first, and an achievement keeps its job. */
export function factsWithin(
  facts: readonly Fact[],
  job: Pick<Job, "role" | "requirements" | "duties"> | undefined,
  tokens: number,
): Fact[] {
  if (takeWithin(facts, tokens, factLine).length === facts.length) return [...facts];
  const wants = job ? [job.role ?? "", ...job.requirements, ...job.duties] : [];
  const worth = ({ text, kind }: Fact) =>
    Math.max(0, ...wants.map((want) => relatedness(want, text))) +
    (kind === "achievement" && /\d/.test(text) ? FIGURE_BONUS : 0);
  const jobOf = ({ position }: Fact) =>
    facts.filter((fact) => position && fact.kind === "position" && fact.position === position);

  const ranked = facts
    .map((fact) => ({ fact, worth: worth(fact) }))
    .sort((a, b) => b.worth - a.worth)
    .flatMap(({ fact }) => [...jobOf(fact), fact]);
  const kept = new Set(takeWithin([...new Set(ranked)], tokens, factLine));
  return facts.filter((fact) => kept.has(fact));
}
