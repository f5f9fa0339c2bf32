import { corrector, insertionFor, MAX_TAKE_SECONDS, type Recognise, Take, writeWav } from "@sincerely/dictation";
import type { DictationView } from "@sincerely/models/speech";
import { isCommonWord } from "@sincerely/proofread/words";
import { ApiError, api, fetchOk } from "../api-client";
import { openMicrophone } from "./microphone";
import type { Controls, Target, Trouble } from "./model";

const failure = (message: string): Trouble => ({ error: new Error(message) });

const INSECURE = failure(
  "Browsers allow the microphone only on a secure page. Open Sincerely at an https:// address, or at localhost.",
);
const UNPLUGGED = failure(
  "The microphone was disconnected or switched off. What you said until then is kept. Connect it, then dictate again.",
);
const NO_ROOM = failure("Dictation stopped because the draft is full. Shorten it, then dictate again.");
const AT_LIMIT: Trouble = {
  notice: `Dictation stops after ${MAX_TAKE_SECONDS / 60} minutes. What you said is kept. Start it again to go on.`,
};
const NOTHING_HEARD: Trouble = {
  notice: "No words were heard. Check that the right microphone is chosen and not muted, then try again.",
};

const DENIED = failure(
  "The microphone is blocked. Allow it for this site, by the icon in the address bar, and for your browser in the system’s settings. Then try again.",
);
const MISSING = failure("No microphone was found. Connect one, then try again.");
const BUSY = failure("The microphone could not be opened. Close other apps that use it, then try again.");
const NO_CAPTURE = failure("Recording could not start. Reload the page, or try an up-to-date browser.");

const BY_ERROR_NAME: Record<string, Trouble> = {
  NotAllowedError: DENIED,
  SecurityError: DENIED,
  NotFoundError: MISSING,
  NotReadableError: BUSY,
};

const microphoneTrouble = (error: unknown): Trouble =>
  (error instanceof Error && BY_ERROR_NAME[error.name]) || NO_CAPTURE;

// Each partial sends the whole segment again, which a remote server may charge for.
const PARTIAL_SECONDS = { local: 1, remote: 3 };
// From a quiet room to a raised voice.
const [QUIET_DB, LOUD_DB] = [-55, -15];

const recognise: Recognise = async (audio, signal) => {
  const headers = { "content-type": "audio/wav" };
  const response = await fetchOk("/api/transcribe", { method: "POST", body: writeWav(audio), headers, signal });
  return ((await response.json()) as { text: string }).text;
};

function loudness(audio: Float32Array): number {
  const power = audio.reduce((sum, sample) => sum + sample * sample, 0) / (audio.length || 1);
  return Math.min(1, Math.max(0, (10 * Math.log10(power) - QUIET_DB) / (LOUD_DB - QUIET_DB)));
}

/** One take, from the microphone into the target. Null when all went well. */
export async function runTake(target: Target, controls: Controls): Promise<Trouble | null> {
  if (!window.isSecureContext) return INSECURE;
  try {
    // Asked first, so that nobody grants the microphone, or speaks, for nothing.
    const { origin, fault } = await api<DictationView>("/api/transcribe", { signal: controls.stop });
    if (fault) return { error: new ApiError(0, "model-missing", fault) };
    controls.onChange({ origin });
    return await listen(target, origin ? PARTIAL_SECONDS.remote : PARTIAL_SECONDS.local, controls);
  } catch (error) {
    return { error };
  }
}

async function listen(target: Target, partialEvery: number, { stop, abandon, onChange }: Controls) {
  const troubles: Trouble[] = [];
  let endListening = () => {};
  const listeningEnded = new Promise<void>((resolve) => {
    endListening = resolve;
  });
  const endWith = (trouble: Trouble) => {
    troubles.push(trouble);
    endListening();
  };

  const vocabulary = { knownText: target.knownText, isCommonWord };
  const take = new Take({
    recognise,
    correct: corrector(vocabulary),
    partialEvery,
    onPartial: target.showPartial,
    onFinal: ({ text }) => target.insert((around) => insertionFor(text, around, vocabulary)) || endWith(NO_ROOM),
    onDrop: (segmentId, reason) => console.debug("Dictation dropped a segment", { segmentId, reason }),
    onFailure: (error) => endWith({ error }),
    onLimit: () => endWith(AT_LIMIT),
  });
  stop.addEventListener("abort", endListening);
  abandon.addEventListener("abort", () => take.cancel());

  function onAudio(audio: Float32Array) {
    take.push(audio);
    onChange({ level: loudness(audio) });
  }
  const microphone = await openMicrophone({ onAudio, onLost: () => endWith(UNPLUGGED) }, stop).catch((error) => {
    troubles.push(microphoneTrouble(error));
    return null;
  });
  if (!microphone) return troubles[0] ?? null;

  onChange({ phase: "listening" });
  await listeningEnded;
  onChange({ phase: "finishing", trouble: troubles[0] ?? null });
  await microphone.close();
  const finals = await take.finish().finally(() => target.showPartial(""));
  // The last words can fail after the limit was reached, and their loss matters more.
  return troubles.findLast((trouble) => "error" in trouble) ?? troubles[0] ?? (finals.length ? null : NOTHING_HEARD);
}
