export { REASONS } from "./account";
export type { Ask } from "./collaborators";
export { type Embedder, similarity } from "./place/embedder";
export { ngramEmbedder } from "./place/ngram-embedder";
export { placePatch } from "./place/place-patch";
export { type Progress, type Revision, revise } from "./revise";
