import type { Score } from "../quality/score";

/** Rows with no target: floors belong to the repository's own data, and a benchmark may be given any folder. */
export const rowsOf = (scores: Record<string, Score>) =>
  Object.entries(scores).map(([measure, { count, of, wrong }]) => ({
    measure,
    value: `${count} of ${of}`,
    target: "(none)",
    met: true,
    wrong,
  }));
