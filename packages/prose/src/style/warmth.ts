import { countCold, countEnthusiasm, countRegard, countThanks } from "./cues/warmth";
import { type Passage, sumOf } from "./passage";
import { toScale } from "./summary";
import { squash, WARMTH } from "./weights";

const SMILE = /[:;]-?[)D](?!\w)|[\u{1F600}-\u{1F60D}\u{1F642}\u{1F64F}\u{1F44D}\u{1F389}❤]/iu;

function scoreLine(folded: string): number {
  const cold = countCold(folded);
  const score =
    countThanks(folded) * WARMTH.thanks +
    countEnthusiasm(folded) * WARMTH.enthusiasm +
    countRegard(folded) * WARMTH.regard +
    Number(SMILE.test(folded)) * WARMTH.smile +
    Number(cold === 0 && folded.includes("!")) * WARMTH.exclamation +
    cold * WARMTH.cold;
  return Math.max(-WARMTH.mostInASentence, Math.min(WARMTH.mostInASentence, score));
}

/** Thanks, enthusiasm and interest in the reader, less orders and blame, for each sentence. */
export function estimateWarmth({ sentences, courtesies }: Passage): number {
  const total = sumOf(sentences, ({ folded }) => scoreLine(folded)) + sumOf(courtesies, scoreLine) * WARMTH.courtesy;
  return toScale(squash(total / sentences.length, WARMTH));
}
