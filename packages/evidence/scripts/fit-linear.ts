// Logistic regression with a pull towards 0, by Adam on standardised inputs.
import { seeded } from "@sincerely/labelling/fitting";
import { chanceOf, type Inputs, type StoredLinear } from "../src/weights/linear";

export type Example = Inputs & { isSo: boolean; weight?: number };

/** `pull` holds the weights of the inner state back. The named inputs are few, and are held back far less. */
export type Settings = { epochs: number; pull: number };

// A number that hardly varies is not magnified further, or one processor's rounding would give other verdicts than another's.
const LEAST_SPREAD = 0.01;
const BATCH = 128;
const NAMED_PULL = 0.001;
const RATE = { named: 0.05, state: 0.002 };
const MEMORY = { mean: 0.9, square: 0.999 };

export function fitLinear(examples: readonly Example[], { epochs, pull }: Settings): StoredLinear {
  const names = Object.keys(examples[0]?.named ?? {});
  const size = names.length + (examples[0]?.state?.length ?? 0);
  const rows = examples.map(({ named, state = new Float32Array() }) => {
    const row = new Float32Array(size + 1).fill(1, size);
    row.set(names.map((name) => named[name] ?? 0));
    row.set(state, names.length);
    return row;
  });
  const { means, spreads } = standardise(rows, size);
  const [weights, slope, mean, square] = [0, 1, 2, 3].map(() => new Float64Array(size + 1)) as [
    Float64Array,
    Float64Array,
    Float64Array,
    Float64Array,
  ];
  const random = seeded(1);
  const steps = Math.ceil((epochs * rows.length) / BATCH);
  for (let step = 1; step <= steps; step++) {
    slope.fill(0);
    for (let drawn = 0; drawn < BATCH; drawn++) {
      const index = random.between(0, rows.length - 1);
      const [row = new Float32Array(), { isSo, weight = 1 } = { isSo: false }] = [rows[index], examples[index]];
      let sum = 0;
      for (let at = 0; at <= size; at++) sum += (weights[at] ?? 0) * (row[at] ?? 0);
      const error = (weight * (chanceOf(sum) - Number(isSo))) / BATCH;
      for (let at = 0; at <= size; at++) slope[at] = (slope[at] ?? 0) + error * (row[at] ?? 0);
    }
    for (let at = 0; at <= size; at++) {
      const isState = at >= names.length && at < size;
      const own = (slope[at] ?? 0) + (at === size ? 0 : isState ? pull : NAMED_PULL) * (weights[at] ?? 0);
      mean[at] = MEMORY.mean * (mean[at] ?? 0) + (1 - MEMORY.mean) * own;
      square[at] = MEMORY.square * (square[at] ?? 0) + (1 - MEMORY.square) * own ** 2;
      const scale = Math.sqrt((square[at] ?? 0) / (1 - MEMORY.square ** step)) + 1e-8;
      weights[at] =
        (weights[at] ?? 0) - (RATE[isState ? "state" : "named"] * (1 - step / steps) ** 2 * (mean[at] ?? 0)) / scale;
    }
  }
  const raw = Array.from(spreads, (spread, at) => (weights[at] ?? 0) / spread);
  const bias = raw.reduce((sum, weight, at) => sum - weight * (means[at] ?? 0), weights[size] ?? 0);
  const named = [...names.map((name, at) => [name, raw[at] ?? 0] as const), ["bias", bias] as const];
  return {
    named: Object.fromEntries(named.map(([name, weight]) => [name, Number(weight.toFixed(3))])),
    state: Buffer.from(Float32Array.from(raw.slice(names.length)).buffer).toString("base64"),
  };
}

/** In place. */
function standardise(rows: readonly Float32Array[], size: number) {
  const [means, squares] = [new Float64Array(size), new Float64Array(size)];
  for (const row of rows) {
    for (let at = 0; at < size; at++) {
      means[at] = (means[at] ?? 0) + (row[at] ?? 0) / rows.length;
      squares[at] = (squares[at] ?? 0) + (row[at] ?? 0) ** 2 / rows.length;
    }
  }
  const spreads = squares.map((value, at) => Math.sqrt(Math.max(LEAST_SPREAD ** 2, value - (means[at] ?? 0) ** 2)));
  for (const row of rows)
    for (let at = 0; at < size; at++) row[at] = ((row[at] ?? 0) - (means[at] ?? 0)) / (spreads[at] ?? 1);
  return { means, spreads };
}
