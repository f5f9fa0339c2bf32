import type { Habits, WritingStyleSummary } from "@sincerely/core";

export type Fingerprint = { style: WritingStyleSummary; habits: Habits };

const TYPICAL_WORDS = { short: 11, medium: 17, long: 25 } as const;

export const usualSentenceWords = ({ style, habits }: Fingerprint): number =>
  habits.sentenceWords ?? TYPICAL_WORDS[style.avgSentenceLen];
