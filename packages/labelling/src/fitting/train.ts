// Fits a chain by stochastic gradient descent with AdaGrad.
import { after, type Features, propagate, type StoredChain, toOdds, WEIGHT_STEP } from "../chain";
import { seeded } from "./random";

export type Example = {
  features: Features;
  labels: readonly string[] /** The written document that its words come from, if one. */;
  source?: number;
};

export type Settings = {
  epochs: number;
  /** Fits to average. A rare feature's weight depends much on how early in a run it is met. */
  runs?: number;
  /** The size of the first steps. Few examples need larger ones. */
  rate?: number;
  /** A feature is left out unless this many sequences have it. Copies of one source count once. */
  fewest: number;
  /** The share of features hidden at each step, so that the model leans on no single one. */
  dropout: number;
  /** Smaller weights are not stored. */
  least: number;
  /** Fit once more with only the weights that will be stored, so that they make up for the rest. */
  refits?: boolean;
};

const RATE = 0.1;
// Pulls each weight towards 0 whenever it is used, which keeps the chances honest.
const DECAY = 0.002;
const CHOOSER_EPOCHS = 8;
// A chooser has few examples, so its rare features are held back hard.
const CHOOSER_PULL = 2;

/** Examples are added one by one and kept as numbers, since all their strings would not fit in memory. */
export function trainer(labels: readonly string[]) {
  const ids = new Map([...labels, undefined].map((label, at) => [after(label), at]));
  const seen: { count: number; last: number }[] = [];
  const sequences: { features: number[][]; labels: number[]; source: number }[] = [];

  function add({ features, labels: own, source = -1 - sequences.length }: Example): void {
    const idOf = (feature: string) => {
      const id = ids.get(feature) ?? ids.size;
      if (id === ids.size) ids.set(feature, id);
      if (seen[id]?.last !== source) seen[id] = { count: (seen[id]?.count ?? 0) + 1, last: source };
      return id;
    };
    if (own.length > 0)
      sequences.push({
        features: features.map((names) => names.map(idOf)),
        labels: own.map((label) => labels.indexOf(label)),
        source,
      });
  }

  const count = labels.length;

  function descend(
    { epochs, rate = RATE, fewest, dropout }: Settings,
    isUsed: (source: number) => boolean,
    seed: number,
    kept?: Uint8Array,
  ) {
    const [weights, squares] = [new Float32Array(ids.size * count), new Float32Array(ids.size * count).fill(0.1)];
    const isCommon = Uint8Array.from({ length: ids.size }, (_, id) => Number((seen[id]?.count ?? 0) >= fewest));
    const random = seeded(seed);
    const steps = Array.from({ length: count + 1 }, () => new Float64Array(count));
    function push(at: number, slope: number): void {
      if (kept?.[at] === 0) return;
      const weight = weights[at] ?? 0;
      squares[at] = (squares[at] ?? 0) + slope * slope;
      weights[at] =
        weight + (rate * (slope - DECAY * Math.sqrt(Math.abs(slope)) * weight)) / Math.sqrt(squares[at] ?? 1);
    }
    for (let epoch = 0; epoch < epochs; epoch++) {
      for (const sequence of random.shuffle(sequences.filter(({ source }) => isUsed(source)))) {
        const shown = sequence.features.map((own) => own.filter((id) => isCommon[id] && random.next() >= dropout));
        const odds = shown.map((own) => {
          const scores = new Float64Array(count);
          for (const id of own)
            for (let label = 0; label < count; label++)
              scores[label] = (scores[label] ?? 0) + (weights[id * count + label] ?? 0);
          return toOdds(scores);
        });
        // A sequence of one has only its start.
        for (let from = odds.length > 1 ? 0 : count; from <= count; from++) {
          const step = steps[from] as Float64Array;
          for (let label = 0; label < count; label++) step[label] = Math.exp(weights[from * count + label] ?? 0);
        }
        const { forward, backward, scales } = propagate(odds, steps);
        sequence.labels.forEach((right, at) => {
          for (let label = 0; label < count; label++) {
            const ahead = backward[at]?.[label] ?? 0;
            const slope = Number(label === right) - (forward[at]?.[label] ?? 0) * ahead;
            if (Math.abs(slope) < 0.003) continue;
            for (const id of shown[at] ?? []) push(id * count + label, slope);
            if (at === 0) push(count * count + label, slope);
            for (let from = 0; at > 0 && from < count; from++) {
              const both =
                ((forward[at - 1]?.[from] ?? 0) * (steps[from]?.[label] ?? 0) * (odds[at]?.[label] ?? 0) * ahead) /
                (scales[at] ?? 1);
              push(from * count + label, Number(label === right && from === sequence.labels[at - 1]) - both);
            }
          }
        });
      }
    }
    return weights;
  }

  /** On the examples whose source `isUsed`. */
  function fit(settings: Settings, isUsed: (source: number) => boolean = () => true): StoredChain {
    const { runs = 1, dropout, refits } = settings;
    function averaged(kept?: Uint8Array) {
      const all = Array.from({ length: runs }, (_, run) => descend(settings, isUsed, run + 1, kept));
      return new Float32Array(ids.size * count).map(
        (_, at) => all.reduce((sum, own) => sum + (own[at] ?? 0), 0) / runs,
      );
    }
    const first = averaged();
    const isKept = (weight: number) => Number(Math.abs(weight) * (1 - dropout) >= settings.least);
    const [weights, least] = refits ? [averaged(Uint8Array.from(first, isKept)), WEIGHT_STEP] : [first, settings.least];
    const lines = [...ids].flatMap(([feature, id]) => {
      // Every feature is shown from now on, so each counts for that much less.
      const scale = id > count ? 1 - dropout : 1;
      const own = Array.from(weights.subarray(id * count, (id + 1) * count), (weight) => weight * scale);
      const pairs = own.flatMap((weight, label) =>
        Math.abs(weight) < least ? [] : [label, Math.round(weight / WEIGHT_STEP)],
      );
      return pairs.length > 0 ? `${feature}\t${pairs.join(" ")}` : [];
    });
    return { labels: [...labels], weights: lines.sort().join("\n") };
  }

  return { add, fit };
}

export const withInsides = (kinds: readonly string[]): string[] => [
  "-",
  ...kinds.flatMap((kind) => [kind, `${kind}+`]),
];

/** Fits a chooser. In each example, `right` is the index of the rival that should win. */
export function fitChooser(
  examples: readonly { rivals: Features; right: number; source: number }[],
  fewest: number,
): StoredChain {
  const sources = new Map<string, Set<number>>();
  for (const { rivals, source } of examples)
    for (const feature of rivals.flat()) sources.set(feature, (sources.get(feature) ?? new Set()).add(source));
  const cells = new Map(
    [...sources].flatMap(([feature, { size }]) =>
      size >= fewest ? [[feature, { weight: 0, square: 1, pull: CHOOSER_PULL / size }]] : [],
    ),
  );
  const lists = examples.map(({ rivals, right }) => ({
    right,
    rivals: rivals.map((features) => features.flatMap((feature) => cells.get(feature) ?? [])),
  }));
  const random = seeded(1);
  for (let epoch = 0; epoch < CHOOSER_EPOCHS; epoch++) {
    for (const { rivals, right } of random.shuffle(lists)) {
      const odds = toOdds(Float64Array.from(rivals, (own) => own.reduce((sum, { weight }) => sum + weight, 0)));
      const total = odds.reduce((sum, value) => sum + value, 0);
      for (const [at, own] of rivals.entries()) {
        for (const cell of own) {
          const slope = Number(at === right) - (odds[at] ?? 0) / total - cell.pull * cell.weight;
          cell.square += slope * slope;
          cell.weight += (RATE * slope) / Math.sqrt(cell.square);
        }
      }
    }
  }
  const lines = [...cells].flatMap(([feature, { weight }]) =>
    Math.abs(weight) < WEIGHT_STEP / 2 ? [] : `${feature}\t0 ${Math.round(weight / WEIGHT_STEP)}`,
  );
  return { labels: ["chosen"], weights: lines.sort().join("\n") };
}
