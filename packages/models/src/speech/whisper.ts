import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { UserError } from "@sincerely/core";
import { loadRuntime } from "../downloads/runtime";
import { decodeSteadily } from "./decode-steadily";

export type Whisper = (audio: Float32Array, isWanted: () => boolean) => Promise<string>;

// More bring little with a model this small.
const MAX_THREADS = 4;

export async function loadWhisper(folder: string): Promise<Whisper> {
  const { pipeline, StoppingCriteria } = loadRuntime();
  const dtype = (part: string) => (existsSync(join(folder, "onnx", `${part}_quantized.onnx`)) ? "q8" : "fp32");
  const { model, processor, tokenizer } = await pipeline("automatic-speech-recognition", folder, {
    dtype: { encoder_model: dtype("encoder_model"), decoder_model_merged: dtype("decoder_model_merged") },
    local_files_only: true,
    session_options: {
      intraOpNumThreads: Math.min(MAX_THREADS, availableParallelism()),
      // Threads that spin while they wait starve the browser and the server on a small computer.
      extra: { session: { intra_op: { allow_spinning: "0" } } },
    },
  }).catch(() => {
    throw new UserError(
      "model-not-loaded",
      "The speech model could not be loaded. Download it again, or check that its folder holds a Whisper model in ONNX form.",
    );
  });
  const isMultilingual = Boolean(Reflect.get(model.generation_config ?? {}, "is_multilingual"));

  return (whole, isWanted) =>
    decodeSteadily(whole, async (audio, { maxTokens, noRepeats }) => {
      if (!isWanted()) return { text: "", tokens: 0 };
      const stop = Object.assign(new StoppingCriteria(), { _call: (rows: unknown[]) => rows.map(() => !isWanted()) });
      const settings: Record<string, unknown> = {
        inputs: (await processor(audio)).input_features,
        max_new_tokens: maxTokens,
        stopping_criteria: [stop],
        ...(noRepeats && { no_repeat_ngram_size: 3 }),
        ...(isMultilingual && { language: "en", task: "transcribe" }),
      };
      const output = await model.generate(settings);
      const tokens = "data" in output ? Array.from(output.data, Number) : [];
      return { text: tokenizer.decode(tokens, { skip_special_tokens: true }), tokens: tokens.length };
    });
}
