import { countWords } from "@sincerely/prose";
import type { PreferenceChange } from "../../tools/results";
import type { Situation } from "../situation";

const ASKS_FOR_SHORTER =
  /\b(?:shorter(?! sentences)|shorten|(?<!not )too (?:long|lengthy)|briefer|(?:trim|condense) (?:it|this|the letter)|cut (?:it|this|the \w+) down)\b/i;
// A fifth less is a cut that one can see, and it leaves room to ask again.
const SHARE_KEPT = 0.8;
const ROUND_TO_WORDS = 10;
// Below this a letter has no room for an achievement.
const MIN_LETTER_WORDS = 60;

/** What "make it shorter" asks of the draft on the canvas. Only letters have a word limit to lower. */
export function wantedShorter(message: string, draft: Situation["draft"]): PreferenceChange | null {
  if (!draft || !ASKS_FOR_SHORTER.test(message)) return null;
  if (draft.kind !== "cover-letter") return { nudges: ["more-concise"] };
  const words = Math.floor((countWords(draft.text) * SHARE_KEPT) / ROUND_TO_WORDS) * ROUND_TO_WORDS;
  return { letterWords: Math.max(MIN_LETTER_WORDS, words) };
}
