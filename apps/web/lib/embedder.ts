import { findSentenceEmbedder } from "@sincerely/ai/local-models";
import { type Embedder, ngramEmbedder } from "@sincerely/revise";
import { getRuntime } from "./runtime";

export async function currentEmbedder(): Promise<Embedder> {
  const { config } = await getRuntime();
  return (await findSentenceEmbedder(config.dataDir)) ?? ngramEmbedder;
}
