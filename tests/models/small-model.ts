import { execFileSync } from "node:child_process";
import { existsSync, renameSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { download } from "@sincerely/models/downloads";
import { LLAMA_SERVER } from "./llama-server";
import { MODEL_CACHE } from "./model-cache";
import { convertToGguf } from "./to-gguf";

const CHECKPOINT = {
  repository: "HuggingFaceTB/SmolLM2-135M-Instruct",
  files: [
    { path: "config.json", bytes: 861, sha256: "8eb740e8bbe4cff95ea7b4588d17a2432deb16e8075bc5828ff7ba9be94d982a" },
    {
      path: "tokenizer_config.json",
      bytes: 3_764,
      sha256: "4ec77d44f62efeb38d7e044a1db318f6a939438425312dfa333b8382dbad98df",
    },
    {
      path: "tokenizer.json",
      bytes: 2_104_556,
      sha256: "9ca9acddb6525a194ec8ac7a87f24fbba7232a9a15ffa1af0c1224fcd888e47c",
    },
    {
      path: "model.safetensors",
      bytes: 269_060_552,
      sha256: "5af571cbf074e6d21a03528d2330792e532ca608f24ac70a143f6b369968ab8c",
    },
  ],
};

/** The path of a small instruct model as an 8-bit GGUF, downloaded and converted unless it is in the cache. */
export async function prepareSmallModel(): Promise<string> {
  const target = join(MODEL_CACHE, "SmolLM2-135M-Instruct-Q8_0.gguf");
  if (existsSync(target)) return target;

  await download(MODEL_CACHE, CHECKPOINT);
  const folder = join(MODEL_CACHE, "models", CHECKPOINT.repository);
  const [full, shrunk] = [join(folder, "full.gguf"), join(folder, "shrunk.gguf")];
  convertToGguf(folder, full);
  // Beside the server, or on the PATH when the server is.
  execFileSync(join(dirname(LLAMA_SERVER), "llama-quantize"), [full, shrunk, "Q8_0"], { stdio: "pipe" });
  renameSync(shrunk, target);
  rmSync(folder, { recursive: true });
  return target;
}
