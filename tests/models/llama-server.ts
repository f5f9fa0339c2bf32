import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { findFreePort } from "@sincerely/db/testing";

export const LLAMA_SERVER = process.env.LLAMA_SERVER || "llama-server";

/** How every reply starts. The built-in writer never says it. */
export const OPENING = "I would dearly like to";

const CONTEXT_TOKENS = 2_048;
const API_KEY = "test-key";
// Bounds the work on any processor: left alone, the model writes a page of nonsense, and each sentence needs repair.
const ONE_SENTENCE = `root ::= "${OPENING} " [a-zA-Z0-9 ,]{20,90} "."`;
const POLL_MS = 200;
const MAX_POLLS = 600;

/** Serves a GGUF on loopback, with a fixed seed and one sentence to a reply. Resolves once the model has loaded. */
export async function startLlamaServer(model: string) {
  const port = await findFreePort();
  // One thread, because llama.cpp's threads spin while they wait for each other, which crawls on a busy machine.
  const options = {
    model,
    host: "127.0.0.1",
    port,
    "api-key": API_KEY,
    "ctx-size": CONTEXT_TOKENS,
    parallel: 1,
    threads: 1,
    // Slower on a processor.
    "flash-attn": "off",
    grammar: ONE_SENTENCE,
    seed: 1,
    temp: 0.7,
  };
  const flags = Object.entries(options).flatMap(([name, value]) => [`--${name}`, `${value}`]);
  const server = spawn(LLAMA_SERVER, flags, { stdio: ["ignore", "ignore", "pipe"] });
  let log = "";
  server.stderr.on("data", (chunk) => (log += chunk));
  await once(server, "spawn").catch((cause) => {
    throw new Error("Install llama.cpp, and put llama-server on the PATH or name it in LLAMA_SERVER.", { cause });
  });

  const origin = `http://127.0.0.1:${port}`;
  const config = {
    id: "SmolLM2-135M-Instruct",
    baseUrl: `${origin}/v1`,
    apiKey: API_KEY,
    contextTokens: CONTEXT_TOKENS,
  };
  const stop = () => void server.kill("SIGKILL");
  for (let polls = 0; polls < MAX_POLLS && server.exitCode === null; polls++) {
    if ((await fetch(`${origin}/health`).catch(() => null))?.ok) return { config, stop };
    await sleep(POLL_MS);
  }
  stop();
  throw new Error(`llama-server did not load the model:\n${log}`);
}
