import { SAMPLE_RATE } from "../audio/samples";

// One syllable with its margins is over sooner.
const LONGER_THAN_A_WORD = 1.5 * SAMPLE_RATE;

/** Whisper writes a bare "you" for a chime, a ringtone or a chord. */
export const isMadeUp = (text: string, audio: Float32Array): boolean =>
  audio.length > LONGER_THAN_A_WORD && /^you$/i.test(text.trim());
