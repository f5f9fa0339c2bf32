import type { Origin, OriginRange, Patch } from "@sincerely/core";

/** The patches must not overlap. */
export const applyPatches = (text: string, patches: readonly Omit<Patch, "quote">[]): string =>
  patches
    .toSorted((a, b) => b.start - a.start)
    .reduce((result, { start, end, replacement }) => result.slice(0, start) + replacement + result.slice(end), text);

export const wholeTextFrom = (origin: Origin, text: string): OriginRange[] =>
  text ? [{ start: 0, end: text.length, origin }] : [];

export function coversText(ranges: readonly OriginRange[], text: string): boolean {
  const joined = ranges.every(
    (range, index) => range.start === (ranges[index - 1]?.end ?? 0) && range.end > range.start,
  );
  return joined && (ranges.at(-1)?.end ?? 0) === text.length;
}

/** The origins once a patch is applied. Words that it leaves as they were keep theirs. */
export function originsAfter(
  origins: readonly OriginRange[],
  { start, end, quote, replacement }: Patch,
): OriginRange[] {
  const [before, after] = [quote.split(/(?<=\s)/), replacement.split(/(?<=\s)/)];
  const sharedWords = (a: string[], b: string[]) => {
    const differsAt = a.findIndex((word, index) => word !== b[index]);
    return differsAt < 0 ? a : a.slice(0, differsAt);
  };
  const head = sharedWords(before, after);
  const tail = sharedWords(before.slice(head.length).reverse(), after.slice(head.length).reverse());
  const [from, to] = [start + head.join("").length, end - tail.join("").length];
  const shift = replacement.length - quote.length;
  return [
    ...origins.map((range) => ({ ...range, end: Math.min(range.end, from) })),
    { start: from, end: to + shift, origin: "patch" as const },
    ...origins.map((range) => ({ ...range, start: Math.max(range.start, to) + shift, end: range.end + shift })),
  ].filter((range) => range.end > range.start);
}
