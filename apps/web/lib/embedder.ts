import { type Embedder, ngramEmbedder } from "@sincerely/revise";

export const currentEmbedder = async (): Promise<Embedder> => ngramEmbedder;
