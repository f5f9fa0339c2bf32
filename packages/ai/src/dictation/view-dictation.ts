import type { ModelConfig } from "@sincerely/config";
import type { LocalSpeech } from "../local-speech";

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
