import type { Range } from "@sincerely/core";
import { type Embedder, similarity } from "@sincerely/core";
import type { Comparison } from "./compare-versions";

export type Rewording = {
  range: Range;
  inPlace: boolean;
  /** Its similarity to the quote. */
  score: number;
  /** How much nearer it is to the quote than to any other sentence that it could have come from. */
  lead: number;
};

// Only the likeliest are held against every other sentence, which keeps the work in line with the text.
const MOST_CANDIDATES = 8;

/** The fresh sentences that could be the quote in other words, likeliest first. */
export async function findRewordings({ quote, fresh, others }: Comparison, embedder: Embedder): Promise<Rewording[]> {
  if (fresh.length === 0) return [];
  const [wanted = [], ...vectors] = await embedder.embed([quote, ...[...fresh, ...others].map(({ text }) => text)]);
  const rivals = others.map((other, index) => ({ ...other, vector: vectors[fresh.length + index] ?? [] }));
  return fresh
    .map((sentence, index) => ({ ...sentence, vector: vectors[index] ?? [] }))
    .map((candidate) => ({ ...candidate, score: similarity(wanted, candidate.vector) }))
    .sort((a, b) => b.score - a.score)
    .slice(0, MOST_CANDIDATES)
    .map(({ start, end, inPlace, score, vector }) => {
      // In the quote's place, a sentence that still stands is no rival. Elsewhere, this may be a reworded copy of it.
      const nearest = rivals
        .filter(({ survives }) => !(inPlace && survives))
        .reduce((most, rival) => Math.max(most, similarity(rival.vector, vector)), 0);
      return { range: { start, end }, inPlace, score, lead: score - nearest };
    });
}
