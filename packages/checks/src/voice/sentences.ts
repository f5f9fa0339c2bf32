import { countWords, measureStyle } from "@sincerely/prose";
import type { Finding } from "../findings/finding";
import { type Fingerprint, usualSentenceWords } from "./nearness";
import type { Span } from "./phrases";

// Anyone's sentences run to twice their mean, and one achievement with its setting can take 30 words.
const TOO_LONG_TIMES = 2;
const NEVER_TOO_LONG = 32;
// A short sentence scores as casual whoever wrote it.
const FEWEST_WORDS_FOR_TONE = 9;
// One sentence's score is noisy. An account of work is formal in anyone's voice, so that side has more room.
const TOO_CASUAL_BY = 0.6;
const TOO_FORMAL_BY = 0.7;

/** Faults of a whole sentence. None has a mechanical fix. */
export function checkSentence({ text, start, end }: Span, fingerprint: Fingerprint, statesFact: boolean): Finding[] {
  const range = { start, end };
  const words = countWords(text);
  const usual = Math.round(usualSentenceWords(fingerprint));
  if (words > Math.max(NEVER_TOO_LONG, usual * TOO_LONG_TIMES))
    return [
      {
        rule: "long-sentence",
        range,
        message: `This sentence has ${words} words, and yours have about ${usual}. Split it.`,
      },
    ];
  if (words < FEWEST_WORDS_FOR_TONE) return [];
  const gap = measureStyle(text).summary.formality - fingerprint.style.formality;
  if (gap < -TOO_CASUAL_BY)
    return [{ rule: "too-casual", range, message: "This sentence is far more casual than you usually write." }];
  if (gap > TOO_FORMAL_BY && !statesFact)
    return [{ rule: "too-formal", range, message: "This sentence is far more formal than you usually write." }];
  return [];
}
