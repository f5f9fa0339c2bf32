import { type LinearModel, predict } from "../src/grammar/linear-model";

export type Example = { features: string[]; label: string };

const EPOCHS = 12;
const STEP = 0.25;
const FEWEST_USES = 2;
const PENALTY = 0.5;
// Weights that move no probability by more than a few percent are not worth their bytes.
const SMALLEST_WEIGHT = 0.06;
// Coprime with any likely number of examples, so that stepping by it visits each once, out of order.
const STRIDE = 7919;

/** Logistic regression by AdaGrad. The same examples always give the same model. */
export function fit(examples: readonly Example[]): LinearModel {
  const labels = [...new Set(examples.map(({ label }) => label))].sort();
  const model: LinearModel = { labels, weights: {} };
  const squares = new Map<string, number[]>();
  const uses = new Map<string, number>();
  for (const feature of examples.flatMap(({ features }) => features)) uses.set(feature, (uses.get(feature) ?? 0) + 1);
  const pruned = examples.map(({ label, features }) => ({
    label,
    features: features.filter((feature) => (uses.get(feature) ?? 0) >= FEWEST_USES),
  }));
  for (let step = 0; step < EPOCHS * examples.length; step++) {
    const { features = [], label = "" } = pruned[(step * STRIDE) % examples.length] ?? {};
    const errors = [...predict(model, features)].map(([name, chance]) => chance - Number(name === label));
    for (const feature of features) {
      const row = (Object.hasOwn(model.weights, feature) && model.weights[feature]) || labels.map(() => 0);
      const sums = squares.get(feature) ?? labels.map(() => 0.1);
      for (const [at, error] of errors.entries()) {
        const slope = error + (PENALTY * (row[at] ?? 0)) / (uses.get(feature) ?? 1);
        sums[at] = (sums[at] ?? 0) + slope ** 2;
        row[at] = (row[at] ?? 0) - (STEP * slope) / Math.sqrt(sums[at]);
      }
      model.weights[feature] = row;
      squares.set(feature, sums);
    }
  }
  const kept = Object.entries(model.weights)
    .filter(([, row]) => row.some((weight) => Math.abs(weight) >= SMALLEST_WEIGHT))
    .map(([feature, row]) => [feature, row.map((weight) => Math.round(weight * 100) / 100 || 0)]);
  return { labels, weights: Object.fromEntries(kept) };
}
