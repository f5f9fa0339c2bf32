import { type Desk, writerFor } from "@sincerely/ai";
import { modelJudge } from "@sincerely/ai/judging";
import type { RateTier } from "@sincerely/config";
import type { Embedder, Readers } from "@sincerely/core";
import { ngramEmbedder } from "@sincerely/evidence";
import { connectModel, findReadingModels, type Model } from "@sincerely/models";
import { findSentenceEmbedder } from "@sincerely/models/downloads";
import { chosenModel } from "@sincerely/workspace";
import { getRuntime } from "./runtime";
import { signedIn } from "./signed-in";

/** The model that the owner chose, or null for the built-in writer. */
export async function currentModel(): Promise<Model | null> {
  const chosen = await chosenModel(await getRuntime());
  return chosen && connectModel(chosen);
}

export async function currentEmbedder(): Promise<Embedder> {
  const { config } = await getRuntime();
  return (await findSentenceEmbedder(config.dataDir)) ?? ngramEmbedder;
}

/** Who can read for meaning here. Nothing is loaded or called until one is asked. */
export async function currentReaders(): Promise<Readers> {
  const { config } = await getRuntime();
  const model = await currentModel();
  return { models: await findReadingModels(config.dataDir), judge: model && modelJudge(model) };
}

/** They take seconds to load, which are better spent while the user reads or types. */
export async function warmUpReaders(): Promise<void> {
  const { config } = await getRuntime();
  (await findReadingModels(config.dataDir))?.warmUp?.();
}

/** The signed-in user, with the writer, the embedder and the readers that this install uses. */
export async function signedInDesk(request: Request, tier?: RateTier): Promise<Desk> {
  const user = await signedIn(request, tier);
  return {
    ...user,
    writer: await writerFor(await currentModel()),
    embedder: await currentEmbedder(),
    readers: await currentReaders(),
  };
}
