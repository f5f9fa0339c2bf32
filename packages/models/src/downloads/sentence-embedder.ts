import type { Embedder } from "@sincerely/core";
import { ngramEmbedder } from "@sincerely/evidence";
import { SENTENCE_MODEL } from "./catalogue";
import { isDownloaded } from "./model-files";
import { meaningBy, openModel } from "./runtime";

/** Null until the model is downloaded, and if it does not load. `viewModel` tells which. */
export async function findSentenceEmbedder(dataDir: string): Promise<Embedder | null> {
  if (!(await isDownloaded(dataDir, SENTENCE_MODEL))) return null;
  const extract = await openModel(dataDir, SENTENCE_MODEL).catch(() => null);
  if (!extract) return null;
  const meaningOf = (text: string) => meaningBy(extract, text);
  return {
    meaningOf,
    name: `${SENTENCE_MODEL.repository}:q8+${ngramEmbedder.name}`,
    // Both are set by the placement benchmark.
    minSimilarity: { inPlace: 0.45, moved: 0.8 },
    margin: 0.02,
    async embed(texts) {
      const vectors: number[][] = [];
      for (const text of texts) {
        const meaning = await meaningOf(text);
        const [spelling = []] = await ngramEmbedder.embed([text]);
        // Similarity becomes the mean of the two. Meaning alone takes a sentence on the same subject for a rewording.
        vectors.push([...meaning, ...spelling].map((value) => value * Math.SQRT1_2));
      }
      return vectors;
    },
  };
}
