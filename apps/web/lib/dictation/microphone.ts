import { Resampler } from "@sincerely/dictation";

// An audio thread that the system has suspended never answers.
const LAST_BATCH_WAIT_MS = 500;

type Listener = { onAudio: (audio: Float32Array) => void; onLost: () => void };
/** `close` releases the device at once, and settles when the last of its audio has been handed over. */
export type Microphone = { close: () => Promise<void> };

/** Gives 16 kHz mono audio. Null when `signal` ended the wait for the user's permission. */
export async function openMicrophone({ onAudio, onLost }: Listener, signal: AbortSignal): Promise<Microphone | null> {
  const stream = await navigator.mediaDevices.getUserMedia({ audio: true });
  const release = () => {
    for (const track of stream.getTracks()) track.stop();
  };
  let context: AudioContext | undefined;
  try {
    for (const track of stream.getTracks()) track.addEventListener("ended", onLost);
    // At its own rate, since Firefox connects a microphone at no other. Safari lets it run because capture has begun.
    context = new AudioContext();
    await context.audioWorklet.addModule(new URL("./capture.worklet.js", import.meta.url).href);
    signal.throwIfAborted();
    const drain = capture(context, stream, onAudio);
    return {
      async close() {
        release();
        await drain();
        void context?.close();
      },
    };
  } catch (error) {
    release();
    void context?.close();
    if (signal.aborted) return null;
    throw error;
  }
}

function capture(context: AudioContext, stream: MediaStream, onAudio: Listener["onAudio"]): () => Promise<void> {
  const resampler = new Resampler(context.sampleRate);
  const node = new AudioWorkletNode(context, "capture", { channelCount: 1, channelCountMode: "explicit" });
  const source = context.createMediaStreamSource(stream);
  // Its output is silence. Some browsers run only what leads to the speakers.
  source.connect(node).connect(context.destination);
  if (context.state === "suspended") context.resume().catch(() => {});

  let onDrained = () => {};
  node.port.onmessage = ({ data }: MessageEvent<Float32Array | null>) =>
    data ? onAudio(resampler.push(data)) : onDrained();

  return async () => {
    await new Promise<void>((resolve) => {
      onDrained = resolve;
      setTimeout(resolve, LAST_BATCH_WAIT_MS);
      node.port.postMessage(null);
    });
    node.port.onmessage = null;
    source.disconnect();
    onAudio(resampler.flush());
  };
}
