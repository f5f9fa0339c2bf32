// Released under `@sincerely/revise`, and since moved. Import them from their homes.

export { type Embedder, similarity } from "@sincerely/core";
export { ngramEmbedder } from "@sincerely/evidence";
