import type { Habits, WritingStyleSummary } from "@sincerely/core";

/** What the author's habits mean for the writer. Where a habit is unknown, the descriptors decide. */
export type Manner = {
  /** The share of the kinds of contraction that are made. */
  contractions: number;
  /** Two thoughts share a sentence when it comes to no more words than this. */
  longestJoined: number;
  /** The mark between two sentences that are run together, if the author has one. */
  pause: "; " | " – " | null;
  sparesCommas: boolean;
  /** 1: the thanks are exclaimed. 2: so is any goodwill. */
  exclamations: number;
  paragraphSentences: number | null;
};

const CONTRACTIONS_BELOW = 0.55;
const LONGEST_JOINED = { short: 0, medium: 27, long: 52 } as const;
// A person's longer sentences run to about this many times their mean.
const LONGEST_TO_MEAN = 1.6;
// For each 100 words. A mark that would come up about once in a letter is a habit.
const HABITUAL = 0.3;
const FREQUENT = 1.2;
const FEW_COMMAS = 2.5;

export function mannerOf(style: WritingStyleSummary, habits: Habits): Manner {
  const { dashes, semicolons, commas, exclamations, sentenceWords } = habits;
  const usesSemicolons = semicolons === null ? style.avgSentenceLen === "long" : semicolons >= HABITUAL;
  const prefersDashes = dashes !== null && dashes >= HABITUAL && dashes > (semicolons ?? 0);
  return {
    contractions: habits.contractions ?? Number(style.formality < CONTRACTIONS_BELOW),
    longestJoined: sentenceWords === null ? LONGEST_JOINED[style.avgSentenceLen] : sentenceWords * LONGEST_TO_MEAN,
    pause: prefersDashes ? " – " : usesSemicolons ? "; " : null,
    sparesCommas: commas !== null && commas < FEW_COMMAS,
    exclamations: [HABITUAL, FREQUENT].filter((from) => (exclamations ?? 0) >= from).length,
    paragraphSentences: habits.paragraphSentences,
  };
}
