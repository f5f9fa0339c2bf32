import { type MergeState, toScale } from "@sincerely/core";

// With this many of the user's own words, about a cover letter's worth, confidence is near two thirds.
const TELLING_WORDS = 300;

/** Grows with the amount of the user's own writing, and falls when it disagrees with itself. */
export function confidenceIn(states: readonly Pick<MergeState, "words" | "disagreement">[]): number {
  const words = states.reduce((sum, state) => sum + state.words, 0);
  if (words === 0) return 0;
  const disagreement = states.reduce((sum, state) => sum + state.disagreement * state.words, 0) / words;
  return toScale((1 - Math.exp(-words / TELLING_WORDS)) * (1 - disagreement));
}
