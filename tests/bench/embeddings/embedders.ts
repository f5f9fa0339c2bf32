import type { Embedder } from "@sincerely/core";
import { ngramEmbedder } from "@sincerely/evidence";
import { findSentenceEmbedder } from "@sincerely/models/downloads";
import { MODEL_CACHE } from "../../models/model-cache";

function remembering(embedder: Embedder): Embedder {
  const known = new Map<string, number[]>();
  return {
    ...embedder,
    async embed(texts) {
      for (const text of texts) if (!known.has(text)) known.set(text, (await embedder.embed([text])).flat());
      return texts.map((text) => known.get(text) ?? []);
    },
  };
}

/** By label. MiniLM is among them once `pnpm test:models` has downloaded it. */
export async function loadEmbedders(): Promise<Map<string, Embedder>> {
  const embedders = new Map([["n-grams", remembering(ngramEmbedder)]]);
  const model = await findSentenceEmbedder(MODEL_CACHE);
  if (model) embedders.set("MiniLM with n-grams", remembering(model));
  else process.stderr.write("MiniLM is left out. `pnpm test:models` downloads it.\n");
  return embedders;
}
