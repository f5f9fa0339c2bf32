/** UTF-16 positions in text with `\n` line ends. `end` is exclusive. */
export type Range = { start: number; end: number };
