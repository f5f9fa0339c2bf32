/** Tied values share the mean of their ranks. */
function centredRanks(values: readonly number[]): number[] {
  const spans = new Map<number, { first: number; last: number }>();
  for (const [rank, value] of values.toSorted((a, b) => a - b).entries())
    spans.set(value, { first: spans.get(value)?.first ?? rank, last: rank });
  return values.map((value) => {
    const { first, last } = spans.get(value) ?? { first: 0, last: 0 };
    return (first + last - (values.length - 1)) / 2;
  });
}

const dot = (a: number[], b: number[]): number => a.reduce((sum, value, at) => sum + value * (b[at] ?? 0), 0);

/** Rank correlation. It is 0 where either side never varies. */
export function spearman(first: readonly number[], second: readonly number[]): number {
  const [a, b] = [centredRanks(first), centredRanks(second)];
  return dot(a, b) / (Math.sqrt(dot(a, a) * dot(b, b)) || 1);
}
