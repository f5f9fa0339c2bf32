import { sumOf } from "@sincerely/core";

/** A fitted multinomial logistic regression: for each feature, one weight a label. */
export type LinearModel = { labels: string[]; weights: Record<string, number[]> };

/** The probability of each of the model's labels. */
export function predict({ labels, weights }: LinearModel, features: readonly string[]): Map<string, number> {
  const rows = features.flatMap((feature) => (Object.hasOwn(weights, feature) ? [weights[feature]] : []));
  const odds = labels.map((_, at) => Math.exp(sumOf(rows, (row) => row?.[at] ?? 0)));
  const total = sumOf(odds, (value) => value);
  return new Map(labels.map((label, at) => [label, (odds[at] ?? 0) / total]));
}
