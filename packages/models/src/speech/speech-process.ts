// Runs as a child of `LocalSpeech`, with the model's folder as its argument.

import { isUserError } from "@sincerely/core";
import type { SpeechReply, SpeechRequest } from "./local-speech";
import { loadWhisper, type Whisper } from "./whisper";

const wanted = new Set<number>();
let whisper: Promise<Whisper> | undefined;
let queue = Promise.resolve();

async function answer(id: number, audio: Float32Array): Promise<SpeechReply> {
  try {
    whisper ??= loadWhisper(process.argv[2] ?? "");
    return { id, text: await (await whisper)(audio, () => wanted.has(id)) };
  } catch (error) {
    if (isUserError(error)) return { id, code: error.code, message: error.message };
    return { id, code: "model-server", message: "The speech model failed on this recording. Try again." };
  }
}

process.on("message", ({ id, audio }: SpeechRequest) => {
  if (!audio) return void wanted.delete(id);
  wanted.add(id);
  queue = queue.then(async () => {
    if (wanted.has(id)) process.send?.(await answer(id, audio));
    wanted.delete(id);
  });
});
process.on("disconnect", () => process.exit());
