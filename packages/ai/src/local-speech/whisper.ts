import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { SAMPLE_RATE } from "@sincerely/dictation";
import { UserError } from "@sincerely/prose";
import { loadRuntime } from "../local-models/runtime";

export type Whisper = (audio: Float32Array, isWanted: () => boolean) => Promise<string>;

// More bring little with a model this small.
const MAX_THREADS = 4;
// Well above the fastest speech, so a reply that reaches the bound is Whisper repeating itself.
const [TOKENS_A_SECOND, SPARE_TOKENS] = [8, 16];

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

  return async (audio, isWanted) => {
    const { input_features: inputs } = await processor(audio);
    const bound = SPARE_TOKENS + Math.ceil((TOKENS_A_SECOND * audio.length) / SAMPLE_RATE);
    const stop = Object.assign(new StoppingCriteria(), { _call: (rows: unknown[]) => rows.map(() => !isWanted()) });
    const decode = async (settings: object) => {
      const output = await model.generate({
        inputs,
        max_new_tokens: bound,
        stopping_criteria: [stop],
        ...(isMultilingual && { language: "en", task: "transcribe" }),
        ...settings,
      });
      return "data" in output ? Array.from(output.data, Number) : [];
    };
    const tokens = await decode({});
    const best = tokens.length < bound ? tokens : await decode({ no_repeat_ngram_size: 3 });
    return tokenizer.decode(best, { skip_special_tokens: true });
  };
}
