import { createRequire } from "node:module";
import { availableParallelism } from "node:os";
import { gunzipSync } from "node:zlib";
import type { ReadingModels } from "@sincerely/core";
import { loadRuntime, requireRuntime } from "../downloads/runtime";
import graph from "./entailment-graph.json";

type Tensor = { data: Float32Array; dims: number[] };

/** The little that is used of `onnxruntime-node`, which comes with Transformers.js. */
type Onnx = {
  Tensor: new (type: "int64", data: BigInt64Array, dims: number[]) => unknown;
  InferenceSession: {
    create(
      graph: Uint8Array,
      options: object,
    ): Promise<{ run(inputs: object): Promise<Record<"logits" | "states", Tensor>> }>;
  };
};

// The model reads 512 tokens at most, and its time grows with each.
const MOST_TOKENS = { premise: 256, word: 8, hypothesis: 160 };
const MAX_THREADS = 4;

/** Loads the entailment model from its makers' own file. It takes 1 GB, so the server does this in a child process. */
export async function loadEntailment(folder: string, dataDir?: string): Promise<ReadingModels["readPair"]> {
  const tokenizer = await loadRuntime(dataDir).AutoTokenizer.from_pretrained(folder, { local_files_only: true });
  const { InferenceSession, Tensor }: Onnx = createRequire(requireRuntime(dataDir))("onnxruntime-node");
  const session = await InferenceSession.create(gunzipSync(Buffer.from(graph, "base64")), {
    intraOpNumThreads: Math.min(MAX_THREADS, availableParallelism()),
    extra: { session: { model_external_initializers_file_folder_path: folder, intra_op: { allow_spinning: "0" } } },
  });
  const idsOf = (text: string) => tokenizer.encode(text, { add_special_tokens: false });
  const [opening = 0, closing = 0] = tokenizer.encode("");

  return async (premise, hypothesis) => {
    const ids = [opening, ...idsOf(premise).slice(0, MOST_TOKENS.premise), closing];
    const limit = ids.length + MOST_TOKENS.hypothesis;
    const spans = hypothesis.map((word) => {
      const from = ids.length;
      ids.push(...idsOf(word).slice(0, Math.min(MOST_TOKENS.word, limit - from)));
      return [from, ids.length] as const;
    });
    ids.push(closing);
    const row = (values: number[]) => new Tensor("int64", BigInt64Array.from(values, BigInt), [1, ids.length]);
    const { logits, states } = await session.run({ input_ids: row(ids), attention_mask: row(ids.map(() => 1)) });
    return {
      logits: [...logits.data],
      whole: meanOf(states, 0, 1),
      words: spans.map(([from, to]) => meanOf(states, from, to)),
    };
  };
}

function meanOf({ data, dims }: Tensor, from: number, to: number): Float32Array {
  const mean = new Float32Array(dims.at(-1) ?? 0);
  for (let token = from; token < to; token++) {
    for (let at = 0; at < mean.length; at++)
      mean[at] = (mean[at] ?? 0) + (data[token * mean.length + at] ?? 0) / (to - from);
  }
  return mean;
}
