// A linear-chain conditional random field: labels a sequence, and says how likely each label is.

/** For each place in a sequence, the names of the features that hold there. */
export type Features = readonly (readonly string[])[];

/** A fitted model as it is stored. Each line of `weights` is a feature, a tab, and pairs of a label's index and a weight. */
export type StoredChain = { labels: string[]; weights: string };

/** Weights are stored as whole multiples of this. */
export const WEIGHT_STEP = 0.05;

/** The feature whose weights say how well each label follows another, or opens a sequence. */
export const after = (label = "start"): string => `>${label}`;

/** The forward-backward pass. `odds[at][label]` and `steps[from][to]` are exponentiated scores; the last step is the start. */
export function propagate(odds: readonly Float64Array[], steps: readonly Float64Array[]) {
  const count = steps.length - 1;
  const [forward, backward] = [0, 1].map(() => odds.map(() => new Float64Array(count))) as [
    Float64Array[],
    Float64Array[],
  ];
  const scales = new Float64Array(odds.length);
  const opening = new Float64Array(count + 1).fill(1, count);
  forward.forEach((here, at) => {
    const [before, own] = [forward[at - 1] ?? opening, odds[at] ?? here];
    for (let from = 0; from < before.length; from++) {
      const [chance, step] = [before[from] ?? 0, steps[from] ?? here];
      if (chance > 0)
        for (let to = 0; to < count; to++) here[to] = (here[to] ?? 0) + chance * (step[to] ?? 0) * (own[to] ?? 0);
    }
    let scale = 0;
    for (const value of here) scale += value;
    for (let to = 0; to < count; to++) here[to] = (here[to] ?? 0) / scale;
    scales[at] = scale;
  });
  backward.at(-1)?.fill(1);
  for (let at = odds.length - 2; at >= 0; at--) {
    const [here = opening, next = opening, own = opening] = [backward[at], backward[at + 1], odds[at + 1]];
    for (let from = 0; from < count; from++) {
      const step = steps[from] ?? here;
      let sum = 0;
      for (let to = 0; to < count; to++) sum += (step[to] ?? 0) * (own[to] ?? 0) * (next[to] ?? 0);
      here[from] = sum / (scales[at + 1] ?? 1);
    }
  }
  return { forward, backward, scales };
}

/** Turns scores into odds in place, the best at 1, so that a long sequence cannot overflow. */
export function toOdds(scores: Float64Array): Float64Array {
  let best = Number.NEGATIVE_INFINITY;
  for (const score of scores) best = Math.max(best, score);
  for (let at = 0; at < scores.length; at++) scores[at] = Math.exp((scores[at] ?? 0) - best);
  return scores;
}

export type Labelling<Label extends string> = {
  /** The likeliest label at each place. */
  labels: Label[];
  /** The chance that the label at a place is one of these. */
  chance(at: number, ...labels: Label[]): number;
  /** The chance that these labels stand in a row from a place, and that `unless` does not come next. */
  chanceOfRun(at: number, labels: readonly Label[], unless: Label): number;
};

export type Chain<Label extends string> = (features: Features) => Labelling<Label>;

/** Sums the weights of features, for each label. They are read on first use, so a command that reads nothing does not wait. */
function scorer({ labels, weights }: StoredChain): (features: readonly string[]) => Float64Array {
  let table: Map<string, number[]> | undefined;
  return (features) => {
    table ??= readWeights(weights);
    const scores = new Float64Array(labels.length);
    for (const feature of features) {
      const pairs = table.get(feature) ?? [];
      for (let at = 0; at < pairs.length; at += 2) {
        const label = pairs[at] ?? 0;
        scores[label] = (scores[label] ?? 0) + (pairs[at + 1] ?? 0) * WEIGHT_STEP;
      }
    }
    return scores;
  };
}

/** Gives the chance of each of several rivals, of which exactly one is right. Its model has a single label. */
export type Chooser = (rivals: Features) => number[];

export function loadChooser(stored: StoredChain): Chooser {
  const scoresOf = scorer(stored);
  return (rivals) => {
    const odds = [...toOdds(Float64Array.from(rivals, (features) => scoresOf(features)[0] ?? 0))];
    const total = odds.reduce((sum, value) => sum + value, 0);
    return odds.map((value) => value / total);
  };
}

export function loadChain<Label extends string>(stored: StoredChain): Chain<Label> {
  const [labels, scoresOf] = [stored.labels as Label[], scorer(stored)];
  let steps: Float64Array[] | undefined;
  return (features) => {
    steps ??= [...labels, undefined].map((label) => scoresOf([after(label)]).map(Math.exp));
    return labelling(labels, features.map(scoresOf).map(toOdds), steps);
  };
}

const readWeights = (weights: string) =>
  new Map(
    weights.split("\n").map((line): [string, number[]] => {
      const tab = line.lastIndexOf("\t");
      return [
        line.slice(0, tab),
        line
          .slice(tab + 1)
          .split(" ")
          .map(Number),
      ];
    }),
  );

function labelling<Label extends string>(
  labels: Label[],
  odds: Float64Array[],
  steps: Float64Array[],
): Labelling<Label> {
  const { forward, backward, scales } = propagate(odds, steps);
  const chances = forward.map((row, at) => row.map((value, label) => value * (backward[at]?.[label] ?? 0)));
  const chanceOfAll = (at: number, run: number[]) =>
    run.reduce((chance, label, step) => {
      if (step === 0) return forward[at]?.[label] ?? 0;
      const move = (steps[run[step - 1] ?? 0]?.[label] ?? 0) * (odds[at + step]?.[label] ?? 0);
      return (chance * move) / (scales[at + step] ?? 1);
    }, 0) * (backward[at + run.length - 1]?.[run.at(-1) ?? 0] ?? 0);
  return {
    labels: chances.map((row) => labels[row.indexOf(Math.max(...row))] as Label),
    chance: (at, ...wanted) => wanted.reduce((sum, label) => sum + (chances[at]?.[labels.indexOf(label)] ?? 0), 0),
    chanceOfRun(at, wanted, unless) {
      const run = wanted.map((label) => labels.indexOf(label));
      return chanceOfAll(at, run) - chanceOfAll(at, [...run, labels.indexOf(unless)]);
    },
  };
}

/** A number as the feature of the first band that holds it: 0 below the first bound, and so on. */
export const band = (value: number, ...bounds: number[]): number => bounds.filter((bound) => value >= bound).length;
