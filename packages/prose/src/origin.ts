import type { Range } from "./range";

export const ORIGINS = ["writer", "typed", "pasted", "patch", "dictated"] as const;
export type Origin = (typeof ORIGINS)[number];

/** Where a stretch of a draft came from. A version's ranges are in order and cover its text exactly. */
export type OriginRange = Range & { origin: Origin };

export const wholeTextFrom = (origin: Origin, text: string): OriginRange[] =>
  text ? [{ start: 0, end: text.length, origin }] : [];

export function coversText(ranges: readonly OriginRange[], text: string): boolean {
  const joined = ranges.every(
    (range, index) => range.start === (ranges[index - 1]?.end ?? 0) && range.end > range.start,
  );
  return joined && (ranges.at(-1)?.end ?? 0) === text.length;
}
