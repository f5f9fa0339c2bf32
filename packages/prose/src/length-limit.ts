import { countWords } from "./words";

export type LengthLimit = { max: number; unit: "words" | "characters" };

export const lengthIn = (unit: LengthLimit["unit"], text: string): number =>
  unit === "words" ? countWords(text) : text.length;

export const fitsLimit = (text: string, limit: LengthLimit | null): boolean =>
  limit === null || lengthIn(limit.unit, text) <= limit.max;
