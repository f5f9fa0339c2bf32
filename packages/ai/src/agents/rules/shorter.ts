import { countWords, type LengthLimit } from "@sincerely/prose";
import type { Situation } from "../situation";

const ASKS_FOR_SHORTER =
  /\b(?:shorter(?! sentences)|shorten|(?<!not )too (?:long|lengthy)|briefer|(?:trim|condense) (?:it|this|the letter)|cut (?:it|this|the \w+) down)\b/i;
// A fifth less is a cut that one can see, and it leaves room to ask again.
const SHARE_KEPT = 0.8;

/** The limit that "make it shorter" asks of the draft on the canvas. */
export function wantedShorter(message: string, draft: Situation["draft"]): LengthLimit | undefined {
  if (!draft || !ASKS_FOR_SHORTER.test(message)) return undefined;
  return { max: Math.floor(countWords(draft.text) * SHARE_KEPT), unit: "words" };
}
