import { wordsIn, wordsOf } from "@sincerely/english";
import { type Candidate, CandidateSource, type Final, type Gate, type Segment } from "./model";

const { Partial, Forced, Recognizer, Grammar, Recovery } = CandidateSource;
const WORST_TO_BEST: CandidateSource[] = [Partial, Forced, Recognizer, Grammar, Recovery];

/** Each decision that an invariant rests on. They stand apart so that a test can take each away and see it missed. */
export const GUARDS = {
  isNewSegment: (gate: Gate, id: number): boolean => id > gate.lastSegmentId,
  isOpenSegment: (segment: Segment, id: number): boolean => segment.id === id,
  isNewerPartial: (segment: Segment, index: number): boolean => index > segment.partialIndex,
  /** A candidate's bounds are fixed, so a late partial or a repeated result changes nothing. */
  isStillListening: (segment: Segment): boolean => segment.state === "PARTIAL",
  awaitsRecovery: (segment: Segment): boolean => segment.recoveryPending,
  mayFinalise: (segment: Segment): boolean => !segment.recoveryPending,
  unusedAudioFrom: (gate: Gate, start: number): number => Math.max(start, gate.usedUntil),
  isWorthKeeping: ({ text }: Candidate): boolean => hasWords(text),
  best: (candidates: readonly Candidate[]): Candidate | undefined =>
    candidates.toSorted((a, b) => WORST_TO_BEST.indexOf(a.source) - WORST_TO_BEST.indexOf(b.source)).at(-1),
  /** From separate audio, the same words were really said twice. */
  mayBeEcho: (segment: Segment): boolean => segment.overlaps && segment.corrects === undefined,
  dedup: (last: Final, text: string): string => withoutEcho(last.text, text),
  freeze: <Value extends object>(value: Value): Readonly<Value> => Object.freeze(value),
};

export type Guards = typeof GUARDS;

export const hasWords = (text: string): boolean => wordsOf(text).length > 0;

/** `text` without the longest run of opening words that `earlier` ends with. */
export function withoutEcho(earlier: string, text: string): string {
  const [said, words] = [wordsOf(earlier), wordsOf(text)];
  for (let length = Math.min(said.length, words.length); length > 0; length--) {
    if (said.slice(-length).every((word, index) => word === words[index])) {
      return text.slice(wordsIn(text)[length]?.start ?? text.length);
    }
  }
  return text;
}
