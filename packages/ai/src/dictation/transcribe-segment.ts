import { holdsSpeech, type Recognise, readWholeWav } from "@sincerely/dictation";

// All that Whisper hears at once.
const MAX_SECONDS = 30;
/** Holds that much as the browser sends it: 16 kHz, 16 bits, mono. */
export const MAX_SEGMENT_BYTES = 2 ** 20;

/** One segment's audio as text. Nothing is kept. */
export async function transcribeSegment(wav: Uint8Array, recognise: Recognise, signal: AbortSignal): Promise<string> {
  const audio = await readWholeWav([wav], MAX_SECONDS);
  return holdsSpeech(audio) ? recognise(audio, signal) : "";
}
