// Runs as a child of `LocalSpeech`, with the model's folder and the data folder as its arguments.

import { answerCalls } from "../processes/answer-calls";
import { loadWhisper, type Whisper } from "./whisper";

const [, , folder = "", dataDir = ""] = process.argv;
let whisper: Promise<Whisper> | undefined;

answerCalls<Float32Array, string>(async (audio, isWanted) => {
  whisper ??= loadWhisper(folder, dataDir);
  return (await whisper)(audio, isWanted);
});
