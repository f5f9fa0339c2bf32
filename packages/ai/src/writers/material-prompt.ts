import { planFor } from "@sincerely/composer";
import type { Brief } from "@sincerely/core";
import { estimateTokens, takeWithin } from "@sincerely/models";
import { asData } from "../prompts";
import { describePlan, factsToShow } from "./plan-prompt";
import { factLine, factsWithin } from "./relevant-facts";

// Longer than all but the longest bulletins.
const MAX_POST_CHARACTERS = 20_000;
// Of a small context. The facts get the rest.
const SHARES = { post: 0.4, plan: 0.25 };

/** The post, the facts and the plan, for work on a draft that exists. In a small context, the gist of each. */
export function describeMaterial(brief: Brief, tokens: number): string {
  const { job } = brief;
  const plan = planFor(brief);
  const names = [
    `Role: ${job.role ?? "unknown"}`,
    `Company: ${job.company ?? "unknown"}`,
    `Recipient: ${job.recipient ?? "unknown"}`,
  ];
  const whole = job.text.slice(0, MAX_POST_CHARACTERS);
  const room = tokens * SHARES.post;
  const post = estimateTokens(whole) <= room ? [whole] : takeWithin([...job.requirements, ...job.duties], room, String);
  const planned = describePlan(plan, Infinity);
  const parts = [
    asData("job", [...names, ...post].join("\n")),
    ...(estimateTokens(planned) <= tokens * SHARES.plan ? [asData("plan", planned)] : []),
  ];
  const facts = factsWithin(factsToShow(brief, plan), job, tokens - estimateTokens(parts.join("")));
  const lines = [`Name: ${brief.author.name ?? "not given"}`, ...facts.map(factLine)];
  return parts.toSpliced(1, 0, asData("facts", lines.join("\n"))).join("\n\n");
}
