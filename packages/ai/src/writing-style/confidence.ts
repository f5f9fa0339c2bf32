import { type MergeState, sumOf, toScale } from "@sincerely/core";

// With this many of the user's own words, about a cover letter's worth, confidence is near two thirds.
const TELLING_WORDS = 300;

/** Grows with the amount of the user's own writing, and falls when it disagrees with itself. */
export function confidenceIn(states: readonly Pick<MergeState, "words" | "disagreement">[]): number {
  const words = sumOf(states, (state) => state.words);
  if (words === 0) return 0;
  const disagreement = sumOf(states, (state) => state.disagreement * state.words) / words;
  return toScale((1 - Math.exp(-words / TELLING_WORDS)) * (1 - disagreement));
}
