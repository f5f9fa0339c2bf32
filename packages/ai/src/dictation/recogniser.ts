import type { ModelConfig } from "@sincerely/config";
import { type Recognise, spokenWords, writeWav } from "@sincerely/dictation";
import type { LocalSpeech } from "../local-speech";
import { transcribeWithServer } from "../models/transcribe";

/** The owner's server, or else the local model. */
export const recogniserFor =
  (endpoint: ModelConfig | null, local: LocalSpeech): Recognise =>
  async (audio, signal) =>
    spokenWords(
      await (endpoint ? transcribeWithServer(endpoint, writeWav(audio), signal) : local.recognise(audio, signal)),
    );
