export type Embedder = {
  /** Stored with each vector, since those of two embedders cannot be compared. */
  name: string;
  /** The least similarity at which two sentences can be one, reworded: where it stood, and anywhere else. */
  minSimilarity: { inPlace: number; moved: number };
  /** How far the best match must lead the runner-up. */
  margin: number;
  /** One vector of length 1 for each text. */
  embed(texts: readonly string[]): Promise<number[][]>;
  /** A vector of the text's meaning alone. Only the sentence model has one. */
  meaningOf?(text: string): Promise<number[]>;
};

export const similarity = (a: readonly number[], b: readonly number[]): number =>
  a.reduce((sum, value, index) => sum + value * (b[index] ?? 0), 0);
