/** UTF-16 positions in text with `\n` line ends. `end` is exclusive. */
export type Range = { start: number; end: number };

export const overlaps = (a: Range, b: Range): boolean => a.start < b.end && b.start < a.end;
