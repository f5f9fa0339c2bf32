type Identify<Problem> = (problem: Problem) => string;

/** Equal for the same problems in any order. */
export const signatureOf = <Problem>(problems: readonly Problem[], identify: Identify<Problem>): string =>
  JSON.stringify(problems.map(identify).sort());

/** The problems of `before` that are not in `after`. Of three alike that became two, one is gone. */
export function problemsGone<Problem>(
  before: readonly Problem[],
  after: readonly Problem[],
  identify: Identify<Problem>,
): Problem[] {
  const left = new Map<string, number>();
  for (const key of after.map(identify)) left.set(key, (left.get(key) ?? 0) + 1);
  return before.filter((problem) => {
    const key = identify(problem);
    const count = left.get(key) ?? 0;
    left.set(key, count - 1);
    return count <= 0;
  });
}
