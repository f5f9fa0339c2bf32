import type { Embedder } from "@sincerely/core";
import { findSentenceEmbedder } from "@sincerely/models/downloads";
import { ngramEmbedder } from "@sincerely/revise";
import { getRuntime } from "./runtime";

export async function currentEmbedder(): Promise<Embedder> {
  const { config } = await getRuntime();
  return (await findSentenceEmbedder(config.dataDir)) ?? ngramEmbedder;
}
