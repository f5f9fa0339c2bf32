import type { Score } from "../quality/score";

/** In percent. */
export type Target = { atLeast: number } | { atMost: number };

/** A score with no target is only reported: floors belong to the repository's own data, and a benchmark may be given any. */
export const rowsOf = (scores: Record<string, Score>, targets: Record<string, Target> = {}) =>
  Object.entries(scores).map(([measure, { count, of, wrong }]) => {
    const [target, percent] = [targets[measure], (100 * count) / of];
    const row = { measure, value: `${count} of ${of} (${percent.toFixed(1)}%)`, wrong };
    if (!target) return { ...row, target: "(none)", met: true };
    return "atLeast" in target
      ? { ...row, target: `at least ${target.atLeast}%`, met: percent >= target.atLeast }
      : { ...row, target: `at most ${target.atMost}%`, met: percent <= target.atMost };
  });
