import type { LengthLimit } from "@sincerely/core";

/** Counts as word processors and application forms do: runs between spaces, lone punctuation aside. */
export const countWords = (text: string): number => text.split(/\s+/).filter((run) => /[\p{L}\p{N}]/u.test(run)).length;

export const lengthIn = (unit: LengthLimit["unit"], text: string): number =>
  unit === "words" ? countWords(text) : text.length;

export const fitsLimit = (text: string, limit: LengthLimit | null): boolean =>
  limit === null || lengthIn(limit.unit, text) <= limit.max;
