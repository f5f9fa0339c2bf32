import { type Embedder, hashOf } from "@sincerely/core";

const DIMENSIONS = 512;
const GRAM = 4;

function embedOne(text: string): number[] {
  const folded = ` ${text
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim()} `;
  const vector = new Array<number>(DIMENSIONS).fill(0);
  for (let start = 0; start + GRAM <= folded.length; start++) {
    const code = hashOf(folded.slice(start, start + GRAM));
    const slot = (code >>> 8) % DIMENSIONS;
    // With a sign, grams that share a slot cancel out on average instead of adding up.
    vector[slot] = (vector[slot] ?? 0) + (code >>> 31 ? 1 : -1);
  }
  const length = Math.hypot(...vector) || 1;
  return vector.map((value) => value / length);
}

/** Needs no download. It sees shared spelling, not shared meaning. */
export const ngramEmbedder: Embedder = {
  name: `character-${GRAM}-grams-${DIMENSIONS}`,
  // Both are set by the placement benchmark.
  minSimilarity: { inPlace: 0.3, moved: 0.8 },
  margin: 0.02,
  embed: async (texts) => texts.map(embedOne),
};
