import { SAMPLE_RATE } from "../audio/samples";
import { nameCorrector, type Vocabulary } from "./names";

// Whisper learned from subtitles, and describes sounds as they do: [BLANK_AUDIO], (coughs), *laughs*, ♪.
const SOUND = /\[[^\]]*\]?|\([^)]*\)|\*[^*]*\*|[♪♫]+|>>+/g;

/** A recogniser's reply without its notes on other sounds. */
export const spokenWords = (reply: string): string => reply.replace(SOUND, " ").replace(/\s+/g, " ").trim();

// One syllable with its margins is over sooner.
const LONGER_THAN_A_WORD = 1.5 * SAMPLE_RATE;

/** Whisper writes a bare "you" for a chime, a ringtone or a chord. */
export const isMadeUp = (text: string, audio: Float32Array): boolean =>
  audio.length > LONGER_THAN_A_WORD && /^you$/i.test(text.trim());

const HESITATION = /(?:,\s*)?(?<![\p{L}'’-])(?:[Uu]h+|[Uu]m+|[Ee]rm)(?![\p{L}'’-])[,.]?/gu;
// No sentence ends on one of these, so the speaker only stopped to think.
const STOP_AFTER_OPEN_WORD = /\b(an?|the|and|but|or|because|my|our|your|their|which|than|very|I)\.$/;
const TRAILING_OFF = /^(?:\.{2,}|…|[-–—])\s*|\s*(?:\.{2,}|…|[-–—]+)$/g;

/** Takes out what pauses put in: "um", dots where the voice trailed off, a full stop in mid-sentence. */
const tidyPunctuation = (text: string): string =>
  text
    .replace(HESITATION, "")
    .trim()
    .replace(TRAILING_OFF, "")
    .replace(STOP_AFTER_OPEN_WORD, "$1")
    .replace(/(?<![\p{L}.])i(?=[\s'’,]|$)/gu, "I")
    .replace(/ {2,}/g, " ");

/** The gate's grammar correction: punctuation, then known names. */
export function corrector(vocabulary: Vocabulary): (text: string) => string {
  const correctNames = nameCorrector(vocabulary);
  return (text) => correctNames(tidyPunctuation(text));
}
