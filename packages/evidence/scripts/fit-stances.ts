import { overlaps } from "@sincerely/core";
import type { StoredChain } from "@sincerely/labelling";
import { trainer } from "@sincerely/labelling/fitting";
import { STANCE_LABELS, stanceFeatures } from "../src/wording/stances";
import type { MarkedStatement } from "./applications";

const SETTINGS = { epochs: 6, rate: 0.12, fewest: 3, dropout: 0.3, least: 0.14, refits: true };

const stanceLabels = ({ tokens, marks }: MarkedStatement): string[] =>
  tokens.map((token, at) => {
    const mark = marks.find((one) => one.kind !== "untrue" && overlaps(one, token));
    const before = tokens[at - 1];
    return mark ? mark.kind + (before && overlaps(mark, before) ? "+" : "") : "other";
  });

/** A feature counts once for all the statements of one source, such as a person's letters. */
export function fitStances(sources: readonly (readonly MarkedStatement[])[]): StoredChain {
  const chain = trainer(STANCE_LABELS);
  for (const [source, statements] of sources.entries()) {
    for (const statement of statements) {
      chain.add({
        features: stanceFeatures(statement.tokens, statement.owners),
        labels: stanceLabels(statement),
        source,
      });
    }
  }
  return chain.fit(SETTINGS);
}
