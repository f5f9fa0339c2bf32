import { sumOf } from "@sincerely/core";
import { readPassage } from "../passage/passage";
import { isGram } from "../tone/grams";
import { type FeatureReader, GRAM_STEP, sentencesToScore, sentenceWeight, type WeightTable } from "../tone/model";
import { type Row, solveRidge } from "./ridge";

export type Rated = { text: string; score: number };
export type Recipe = { features: FeatureReader; penalty: number; grams: number; credit: string };

// A rarer n-gram would remember one text rather than a way of writing.
const FEWEST_TEXTS = 4;

/** The mean of the sentences' features, weighted as their scores will be. */
function featuresOf(text: string, read: FeatureReader): Map<string, number> {
  const sentences = sentencesToScore(readPassage(text));
  const total = sumOf(sentences, sentenceWeight);
  const features = new Map<string, number>();
  for (const sentence of sentences) {
    const share = sentenceWeight(sentence) / total;
    for (const [name, amount] of read(sentence)) features.set(name, (features.get(name) ?? 0) + amount * share);
  }
  return features;
}

/** Ridge regression on every common feature, and then again on the n-grams that mattered most. */
export function fitTable(ratings: readonly Rated[], recipe: Recipe): WeightTable {
  const examples = ratings.map(({ text, score }) => ({ features: featuresOf(text, recipe.features), score }));
  const texts = new Map<string, number>();
  for (const { features } of examples) for (const name of features.keys()) texts.set(name, (texts.get(name) ?? 0) + 1);

  function fit(names: string[]): { name: string; weight: number }[] {
    const columnOf = new Map(names.map((name, column) => [name, column]));
    const rows = examples.map(({ features, score }): Row => {
      const [columns, amounts]: [number[], number[]] = [[], []];
      features.forEach((amount, name) => {
        const column = columnOf.get(name);
        if (column === undefined) return;
        columns.push(column);
        amounts.push(amount);
      });
      return { columns: new Int32Array(columns), amounts: new Float64Array(amounts), target: score };
    });
    const weights = solveRidge(rows, names.length, recipe.penalty);
    return names.map((name, column) => ({ name, weight: weights[column] ?? 0 }));
  }

  const common = [...texts].filter(([, count]) => count >= FEWEST_TEXTS).map(([name]) => name);
  const kept = fit(common)
    .filter(({ name }) => isGram(name))
    .map(({ name, weight }) => ({ name, effect: Math.abs(weight) * (texts.get(name) ?? 0) ** 0.25 }))
    .sort((a, b) => b.effect - a.effect)
    .slice(0, recipe.grams)
    .map(({ name }) => name);

  const table: WeightTable = { credit: recipe.credit, cues: {}, grams: {} };
  for (const { name, weight } of fit([...common.filter((name) => !isGram(name)), ...kept.sort()])) {
    const steps = Math.round(weight / GRAM_STEP);
    if (!isGram(name)) table.cues[name] = Number(weight.toFixed(3));
    else if (steps !== 0) table.grams[steps] = `${table.grams[steps] ?? ""} ${name}`.trimStart();
  }
  return table;
}
