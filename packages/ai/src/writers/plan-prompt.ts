import { type Brief, describePosition, type Fact, factKey, type Plan } from "@sincerely/core";

const CLOSES: Record<Plan["close"], string> = { interview: "an interview", call: "a short call" };

/** What a model may be shown: nothing that the user left out, and no story but the plan's. */
export function factsToShow({ facts, answers }: Brief, plan: Pick<Plan, "story">): Fact[] {
  const leftOut = new Set(answers?.plan?.leftOut);
  return facts.filter((fact) => !leftOut.has(factKey(fact)) && (!fact.about || fact.id === plan.story?.fact.id));
}

const withJob = ({ kind, text, position }: Fact) =>
  kind === "achievement" && position ? `${text} [${describePosition(position)}]` : text;

/** The plan in the order in which it is to be told. Each ask is cut to `askLength`, which a small context needs. */
export function describePlan(
  { motive, themes, story, gap, instructions, close, doubts }: Plan,
  askLength: number,
): string {
  return [
    motive && `Motive, in their own words: ${motive}`,
    ...themes.flatMap(({ ask, facts }, index) => [
      `Theme ${index + 1}${ask && askLength > 0 ? `. The post asks: ${ask.slice(0, askLength)}` : ""}`,
      ...facts.map((fact) => `  - ${withJob(fact)}`),
    ]),
    story && `Story${story.about ? ` behind "${story.about.text}"` : ""}, in their own words: ${story.fact.text}`,
    gap && `Career gap or change, in their own words: ${gap}`,
    ...instructions.flatMap(({ quote, reply }) =>
      reply === ""
        ? []
        : `The post says: "${quote}" ${reply ? `Their reply: ${reply}` : "They have not replied, so make nothing up for it."}`,
    ),
    `Close: ask for ${CLOSES[close]}.`,
    doubts.length > 0 &&
      `May be misread, so do not use: ${doubts.map(({ value }) => JSON.stringify(value)).join(", ")}`,
  ]
    .filter(Boolean)
    .join("\n");
}
