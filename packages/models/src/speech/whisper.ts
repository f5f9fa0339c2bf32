import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { UserError } from "@sincerely/core";
import { holdsSpeech, SAMPLE_RATE, splitAtGap } from "@sincerely/dictation";
import { loadRuntime } from "../downloads/runtime";

type Decode = (audio: Float32Array, limits: { maxTokens: number; noRepeats: boolean }) => Promise<Decoded>;
type Decoded = { text: string; tokens: number };

// Well above the fastest speech, so a reply that reaches the bound is Whisper repeating itself.
const [MAX_TOKENS_A_SECOND, SPARE_TOKENS] = [7, 16];
// Well below the slowest. A segment has no long pause in it.
const MIN_WORDS_A_SECOND = 1.2;
// This also bounds the splitting: each part is at most two thirds of the whole.
const MIN_SECONDS_TO_SPLIT = 6;

/** Now and then Whisper loses its place, and loops or skips most of a segment. It finds it again in shorter parts. */
export async function decodeSteadily(audio: Float32Array, decode: Decode): Promise<string> {
  const seconds = audio.length / SAMPLE_RATE;
  const maxTokens = SPARE_TOKENS + Math.ceil(MAX_TOKENS_A_SECOND * seconds);
  const { text, tokens } = await decode(audio, { maxTokens, noRepeats: false });
  const hasLooped = tokens >= maxTokens;
  if (seconds < MIN_SECONDS_TO_SPLIT)
    return hasLooped ? (await decode(audio, { maxTokens, noRepeats: true })).text : text;
  if (!hasLooped && text.trim().split(" ").length >= MIN_WORDS_A_SECOND * seconds) return text;

  const parts: string[] = [];
  for (const part of splitAtGap(audio).filter(holdsSpeech)) parts.push(await decodeSteadily(part, decode));
  return parts.join(" ");
}

export type Whisper = (audio: Float32Array, isWanted: () => boolean) => Promise<string>;

// More bring little with a model this small.
const MAX_THREADS = 4;

export async function loadWhisper(folder: string, dataDir: string): Promise<Whisper> {
  const { pipeline, StoppingCriteria } = loadRuntime(dataDir);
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
