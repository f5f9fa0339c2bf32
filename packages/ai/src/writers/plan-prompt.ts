import {
  type Brief,
  describePosition,
  type Fact,
  factKey,
  isStockId,
  type Plan,
  STOCK_SENTENCES,
  unwantedKeys,
  type WordingPart,
} from "@sincerely/core";

const CLOSES: Record<Plan["close"], string> = { interview: "an interview", call: "a short call" };

/** What a model may be shown: nothing that the user left out or keeps cutting, and no story but the plan's. */
export function factsToShow(brief: Brief, plan: Pick<Plan, "story">): Fact[] {
  const unwanted = unwantedKeys(brief);
  return brief.facts.filter((fact) => !unwanted.has(factKey(fact)) && (!fact.about || fact.id === plan.story?.fact.id));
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

const PARTS: Record<Exclude<WordingPart, "fact">, string> = {
  greeting: "Greeting",
  "unnamed-greeting": "Greeting",
  opening: "Opening",
  close: "Close",
  "sign-off": "Sign-off",
  postscript: "Postscript",
};

/** The wordings of the frame, and of the facts that the plan tells. No other is shown, so none is an example of style. */
export function describeWordings({ wordings = [] }: Brief, { themes }: Plan): string {
  const planned = themes.flatMap(({ facts }) => facts.map(factKey));
  return wordings
    .flatMap(({ part, text, facts }) => {
      if (part !== "fact") return `${PARTS[part]}: ${text}`;
      const fact = facts.find(({ key }) => planned.includes(key));
      return fact ? `For the fact "${fact.text}": ${text}` : [];
    })
    .join("\n");
}

export function describeCuts({ cuts = [] }: Brief): string | null {
  const kinds = cuts.filter(isStockId).map((id) => STOCK_SENTENCES[id]);
  return kinds.length > 0
    ? `They always delete these, as their settings put it, so write none: ${kinds.join("; ")}.`
    : null;
}
