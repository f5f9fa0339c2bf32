import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

// The format: https://github.com/ggml-org/ggml/blob/master/docs/gguf.md
const VALUE = { u32: 4, i32: 5, f32: 6, bool: 7, string: 8, array: 9 } as const;
const TENSOR = { f32: 0, bf16: 30 } as const;
const TOKEN = { normal: 1, control: 3 } as const;
const ALIGNMENT = 32;

const NAMES: [from: string, to: string][] = [
  ["model.embed_tokens", "token_embd"],
  ["model.norm", "output_norm"],
  ["model.layers", "blk"],
  ["input_layernorm", "attn_norm"],
  ["post_attention_layernorm", "ffn_norm"],
  ["self_attn.o_proj", "attn_output"],
  ...["q", "k", "v"].map((part): [string, string] => [`self_attn.${part}_proj`, `attn_${part}`]),
  ...["gate", "up", "down"].map((part): [string, string] => [`mlp.${part}_proj`, `ffn_${part}`]),
];

const bytesOf = (array: Uint32Array | BigUint64Array | Float32Array) => Buffer.from(array.buffer);
const u32 = (value: number) => bytesOf(Uint32Array.of(value));
const u64 = (value: number) => bytesOf(BigUint64Array.of(BigInt(value)));
const text = (value: string) => Buffer.concat([u64(Buffer.byteLength(value)), Buffer.from(value)]);
const typed = (type: number, ...parts: Buffer[]) => Buffer.concat([u32(type), ...parts]);
const list = (type: number, items: Buffer[]) => typed(VALUE.array, u32(type), u64(items.length), Buffer.concat(items));
const aligned = (bytes: Buffer) => Buffer.concat([bytes], Math.ceil(bytes.length / ALIGNMENT) * ALIGNMENT);

/** Converts a SmolLM2 folder (bfloat16 safetensors) for llama.cpp, whose own converter needs PyTorch. */
export function convertToGguf(folder: string, target: string): void {
  const json = (file: string) => JSON.parse(readFileSync(join(folder, file), "utf8"));
  const config: Record<string, number> = json("config.json");
  const tokenizer: { model: { vocab: Record<string, number>; merges: string[] }; added_tokens: { id: number }[] } =
    json("tokenizer.json");
  const count = (name: string) => typed(VALUE.u32, u32(config[name] ?? 0));
  const real = (name: string) => typed(VALUE.f32, bytesOf(Float32Array.of(config[name] ?? 0)));
  const tokens = Object.entries(tokenizer.model.vocab).sort(([, a], [, b]) => a - b);
  const special = new Set(tokenizer.added_tokens.map(({ id }) => id));

  const metadata = Object.entries({
    "general.architecture": typed(VALUE.string, text("llama")),
    "llama.context_length": count("max_position_embeddings"),
    "llama.embedding_length": count("hidden_size"),
    "llama.block_count": count("num_hidden_layers"),
    "llama.feed_forward_length": count("intermediate_size"),
    "llama.attention.head_count": count("num_attention_heads"),
    "llama.attention.head_count_kv": count("num_key_value_heads"),
    "llama.attention.layer_norm_rms_epsilon": real("rms_norm_eps"),
    "llama.rope.freq_base": real("rope_theta"),
    "tokenizer.ggml.model": typed(VALUE.string, text("gpt2")),
    "tokenizer.ggml.pre": typed(VALUE.string, text("smollm")),
    "tokenizer.ggml.tokens": list(
      VALUE.string,
      tokens.map(([token]) => text(token)),
    ),
    "tokenizer.ggml.token_type": list(
      VALUE.i32,
      tokens.map(([, id]) => u32(special.has(id) ? TOKEN.control : TOKEN.normal)),
    ),
    "tokenizer.ggml.merges": list(VALUE.string, tokenizer.model.merges.map(text)),
    "tokenizer.ggml.bos_token_id": count("bos_token_id"),
    "tokenizer.ggml.eos_token_id": count("eos_token_id"),
    "tokenizer.ggml.add_bos_token": typed(VALUE.bool, Buffer.of(0)),
    "tokenizer.chat_template": typed(VALUE.string, text(json("tokenizer_config.json").chat_template)),
  });

  const headSize = (config.hidden_size ?? 0) / (config.num_attention_heads ?? 1);
  const tensors = readTensors(join(folder, "model.safetensors"), headSize);
  let offset = 0;
  const index = tensors.flatMap(({ name, shape, type, data }) => {
    offset += data.length;
    return [text(name), u32(shape.length), ...shape.toReversed().map(u64), u32(type), u64(offset - data.length)];
  });
  const header = [Buffer.from("GGUF"), u32(3), u64(tensors.length), u64(metadata.length)];
  const head = aligned(Buffer.concat([...header, ...metadata.flatMap(([key, value]) => [text(key), value]), ...index]));
  writeFileSync(target, Buffer.concat([head, ...tensors.map(({ data }) => data)]));
}

function readTensors(path: string, headSize: number) {
  const file = readFileSync(path);
  const dataStart = 8 + Number(file.readBigUInt64LE());
  const entries: Record<string, { shape: number[]; data_offsets: [number, number] }> = JSON.parse(
    file.toString("utf8", 8, dataStart),
  );
  return Object.entries(entries)
    .filter(([key]) => key.startsWith("model."))
    .map(
      ([
        key,
        {
          shape,
          data_offsets: [from, to],
        },
      ]) => {
        const name = NAMES.reduce((renamed, [before, after]) => renamed.replace(before, after), key);
        const raw = file.subarray(dataStart + from, dataStart + to);
        if (shape.length === 1) return { name, shape, type: TENSOR.f32, data: aligned(widen(raw)) };
        const data = /attn_[qk]\./.test(name) ? interleaveHalves(raw, shape[0] ?? 0, headSize) : raw;
        return { name, shape, type: TENSOR.bf16, data: aligned(data) };
      },
    );
}

/** A bfloat16 is the upper half of a float32. */
const widen = (raw: Buffer) =>
  bytesOf(Uint32Array.from({ length: raw.length / 2 }, (_, index) => raw.readUInt16LE(index * 2) << 16));

/** llama.cpp rotates neighbouring rows of a head, where the checkpoint pairs each row with one in the other half. */
function interleaveHalves(raw: Buffer, rows: number, headSize: number): Buffer {
  const rowBytes = raw.length / rows;
  return Buffer.concat(
    Array.from({ length: rows }, (_, row) => {
      const within = row % headSize;
      const source = row - within + (within % 2) * (headSize / 2) + Math.floor(within / 2);
      return raw.subarray(source * rowBytes, (source + 1) * rowBytes);
    }),
  );
}
