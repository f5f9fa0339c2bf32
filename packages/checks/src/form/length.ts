import type { LengthLimit } from "@sincerely/core";
import { countWords, fitsLimit, lengthIn } from "@sincerely/prose";
import type { Finding } from "../findings/finding";

/** Marks the part of a draft that lies past its limit. */
export function checkLength(text: string, limit: LengthLimit | null): Finding[] {
  if (!limit || fitsLimit(text, limit)) return [];
  const length = lengthIn(limit.unit, text);
  const start = limit.unit === "characters" ? limit.max : startOfWord(text, limit.max);
  const message = `This draft has ${length} ${limit.unit} and the limit is ${limit.max}. Cut ${length - limit.max}.`;
  return [{ rule: "over-limit", range: { start, end: text.length }, message }];
}

function startOfWord(text: string, index: number): number {
  return [...text.matchAll(/\S+/g)].filter(([run]) => countWords(run) > 0)[index]?.index ?? 0;
}
