/** One example: the columns that it has, how much of each, and the value to predict. */
export type Row = { columns: Int32Array; amounts: Float64Array; target: number };

// Rank correlations stop moving in the third decimal well before this.
const MAX_STEPS = 80;
const SETTLED = 1e-9;

const dot = (a: Float64Array, b: Float64Array): number => a.reduce((sum, value, at) => sum + value * (b[at] ?? 0), 0);

function predict({ columns, amounts }: Row, weights: Float64Array): number {
  let sum = 0;
  for (let at = 0; at < columns.length; at++) sum += (amounts[at] ?? 0) * (weights[columns[at] ?? 0] ?? 0);
  return sum;
}

function addRow(sums: Float64Array, { columns, amounts }: Row, times: number): void {
  for (let at = 0; at < columns.length; at++) {
    const column = columns[at] ?? 0;
    sums[column] = (sums[column] ?? 0) + times * (amounts[at] ?? 0);
  }
}

/** Solves (XᵀX + penalty·I) w = Xᵀy by conjugate gradients, preconditioned with the diagonal. */
export function solveRidge(rows: readonly Row[], width: number, penalty: number): Float64Array {
  const diagonal = new Float64Array(width).fill(penalty);
  let residual = new Float64Array(width);
  for (const row of rows) {
    addRow(residual, row, row.target);
    addRow(diagonal, { ...row, amounts: row.amounts.map((amount) => amount ** 2) }, 1);
  }
  const precondition = (vector: Float64Array) => vector.map((value, at) => value / (diagonal[at] ?? 1));
  const plus = (a: Float64Array, times: number, b: Float64Array) => a.map((value, at) => value + times * (b[at] ?? 0));

  let weights = new Float64Array(width);
  let direction = precondition(residual);
  let error = dot(residual, direction);
  for (let step = 0; step < MAX_STEPS && error > SETTLED; step++) {
    const curved = direction.map((value) => value * penalty);
    for (const row of rows) addRow(curved, row, predict(row, direction));
    const distance = error / dot(direction, curved);
    weights = plus(weights, distance, direction);
    residual = plus(residual, -distance, curved);
    const steepest = precondition(residual);
    const nextError = dot(residual, steepest);
    direction = plus(steepest, nextError / error, direction);
    error = nextError;
  }
  return weights;
}
