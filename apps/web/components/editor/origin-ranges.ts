import type { OriginRange, Range } from "@sincerely/core";

/** The origins of one stretch of the text, counted from that stretch's start. */
export const sliceOrigins = (ranges: readonly OriginRange[], { start, end }: Range): OriginRange[] =>
  ranges
    .map((range) => ({ ...range, start: Math.max(range.start, start) - start, end: Math.min(range.end, end) - start }))
    .filter((range) => range.end > range.start);

/** Lays stretches end to end. Neighbours of one origin become one range. */
export function joinOrigins(stretches: readonly (readonly OriginRange[])[]): OriginRange[] {
  const joined: OriginRange[] = [];
  for (const { start, end, origin } of stretches.flat()) {
    const last = joined.at(-1);
    const from = last?.end ?? 0;
    if (last?.origin === origin) last.end += end - start;
    else joined.push({ start: from, end: from + end - start, origin });
  }
  return joined;
}
