import type { ModelConfig } from "@sincerely/config";
import {
  corrector,
  type Final,
  holdsSpeech,
  insertionFor,
  MAX_TAKE_SECONDS,
  type Recognise,
  readWav,
  readWholeWav,
  spokenWords,
  Take,
  writeWav,
} from "@sincerely/dictation";
import { languageOf } from "@sincerely/proofread";
import { isCommonWord } from "@sincerely/proofread/words";
import type { LocalSpeech } from "./local-speech";
import { transcribeWithServer } from "./transcribe-with-server";

/** The owner's server, or else the local model. */
export const recogniserFor =
  (endpoint: ModelConfig | null, local: LocalSpeech): Recognise =>
  async (audio, signal) =>
    spokenWords(
      await (endpoint ? transcribeWithServer(endpoint, writeWav(audio), signal) : local.recognise(audio, signal)),
    );

export type DictationView = {
  /** Where the audio goes. Null when it stays on this server. */
  origin: string | null;
  /** Why nobody can dictate yet. */
  fault: string | null;
};

export async function viewDictation(endpoint: ModelConfig | null, local: LocalSpeech): Promise<DictationView> {
  if (endpoint) return { origin: new URL(endpoint.baseUrl).origin, fault: null };
  return local.requireModel().then(
    () => ({ origin: null, fault: null }),
    (error: Error) => ({ origin: null, fault: error.message }),
  );
}

// All that Whisper hears at once.
const MAX_SECONDS = 30;
/** Holds that much as the browser sends it: 16 kHz, 16 bits, mono. */
export const MAX_SEGMENT_BYTES = 2 ** 20;

/** One segment's audio as text. Nothing is kept. */
export async function transcribeSegment(wav: Uint8Array, recognise: Recognise, signal: AbortSignal): Promise<string> {
  const audio = await readWholeWav([wav], MAX_SECONDS);
  return holdsSpeech(audio) ? recognise(audio, signal) : "";
}

/** Streams a WAV file through the same pipeline as the microphone. */
export async function transcribeRecording(
  wav: Parameters<typeof readWav>[0],
  recognise: Recognise,
  sources: Parameters<typeof languageOf>[0] = {},
): Promise<{ text: string; finals: readonly Final[] }> {
  const vocabulary = { knownText: languageOf(sources).knownText, isCommonWord };
  const failures: unknown[] = [];
  const take = new Take({ recognise, correct: corrector(vocabulary), onFailure: (error) => failures.push(error) });
  try {
    for await (const audio of readWav(wav, MAX_TAKE_SECONDS)) {
      take.push(audio);
      await take.caughtUp();
      if (failures.length > 0) throw failures[0];
    }
    const finals = await take.finish();
    if (failures.length > 0) throw failures[0];
    const text = finals.reduce((before, final) => before + insertionFor(final.text, { before }, vocabulary), "");
    return { text, finals };
  } finally {
    take.cancel();
  }
}
