// Formality and warmth against human ratings. Each text is scored by a table that was fitted without it.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { estimateFormality, estimateWarmth, fitTable, RECIPES, readPassage, readTable } from "@sincerely/prose/fitting";
import { spearman } from "./spearman";

type Rated = { text: string; score: number; genre: string };
type Scored = Rated & { estimate: number };

const FOLDS = 5;

function crossValidate(sharedDir: string, name: keyof typeof RECIPES, estimate: typeof estimateFormality): Scored[] {
  const lines = readFileSync(join(sharedDir, "data", `${name}.jsonl`), "utf8")
    .trim()
    .split("\n");
  const ratings = lines.map((line): Rated => JSON.parse(line));
  return Array.from({ length: FOLDS }, (_, fold) => {
    const heldOut = ratings.filter((_, index) => index % FOLDS === fold);
    const seen = new Set(heldOut.map(({ text }) => text));
    const others = ratings.filter(({ text }) => !seen.has(text));
    const model = readTable(fitTable(others, RECIPES[name]));
    return heldOut.map((rated) => ({ ...rated, estimate: estimate(readPassage(rated.text), model) }));
  }).flat();
}

function agreement(measure: string, scored: Scored[], target: number) {
  const value = spearman(
    scored.map(({ estimate }) => estimate),
    scored.map(({ score }) => score),
  );
  return {
    measure: `${measure} (Spearman, ${scored.length} texts)`,
    value: value.toFixed(3),
    target,
    met: value >= target,
  };
}

export function run(sharedDir: string) {
  const formality = crossValidate(sharedDir, "formality", estimateFormality);
  const email = formality.filter(({ genre }) => genre === "email");
  return [
    agreement("Formality", formality, 0.75),
    agreement("Formality of e-mail", email, 0.73),
    agreement("Warmth against politeness", crossValidate(sharedDir, "politeness", estimateWarmth), 0.4),
  ];
}
