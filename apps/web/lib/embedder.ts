import type { Embedder } from "@sincerely/core";
import { ngramEmbedder } from "@sincerely/evidence";
import { findSentenceEmbedder } from "@sincerely/models/downloads";
import { getRuntime } from "./runtime";

export async function currentEmbedder(): Promise<Embedder> {
  const { config } = await getRuntime();
  return (await findSentenceEmbedder(config.dataDir)) ?? ngramEmbedder;
}
