/** UTF-16 positions in text with `\n` line ends. `end` is exclusive. */
export type Range = { start: number; end: number };

export const overlaps = (a: Range, b: Range): boolean => a.start < b.end && b.start < a.end;

/** A range with the text that it holds, as problems and patches carry it. */
export const withQuote = (text: string, { start, end }: Range) => ({ start, end, quote: text.slice(start, end) });

export const ORIGINS = ["writer", "typed", "pasted", "patch", "dictated"] as const;
export type Origin = (typeof ORIGINS)[number];

/** Where a stretch of a draft came from. A version's ranges are in order and cover its text exactly. */
export type OriginRange = Range & { origin: Origin };
