import { type MergeState, toScale } from "@sincerely/prose";

// With this many of the user's own words, about a cover letter's worth, confidence is near two thirds.
const TELLING_WORDS = 300;

/** Grows with the amount of the user's own writing, and falls when their samples disagree. */
export const confidenceIn = ({ words, disagreement }: Pick<MergeState, "words" | "disagreement">): number =>
  toScale((1 - Math.exp(-words / TELLING_WORDS)) * (1 - disagreement));
