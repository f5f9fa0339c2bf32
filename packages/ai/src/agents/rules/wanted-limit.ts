import type { LengthLimit } from "@sincerely/prose";

const LIMIT = /\b(\d{1,2},\d{3}|\d{2,5})[ -]?(words?|char(?:acter)?s?)\b/i;

export function limitIn(message: string): LengthLimit | undefined {
  const [, max, unit = ""] = LIMIT.exec(message) ?? [];
  return max ? { max: Number(max.replace(",", "")), unit: /^w/i.test(unit) ? "words" : "characters" } : undefined;
}
