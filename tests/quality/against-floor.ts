import type { Floor } from "./floors";
import type { Score } from "./score";

/** What to do about a score that is not at its floor. Null when it is. */
export function againstFloor({ count, of, wrong }: Score, floor: Floor): string | null {
  const [bound, limit, gain] =
    "atLeast" in floor
      ? ["atLeast", floor.atLeast, count - floor.atLeast]
      : ["atMost", floor.atMost, floor.atMost - count];
  const record = `Write { ${bound}: ${count}, of: ${of} } in tests/quality/floors.ts.`;
  if (of !== floor.of) return `There are now ${of} cases, not ${floor.of}. ${record}`;
  if (gain > 0) return `${count} of ${of} is better than the floor of ${limit}. ${record}`;
  if (gain < 0)
    return [`${count} of ${of} is worse than the floor of ${limit}. These went wrong:`, ...wrong].join("\n- ");
  return null;
}
