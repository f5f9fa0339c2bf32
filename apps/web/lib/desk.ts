import { type Desk, writerFor } from "@sincerely/ai";
import type { RateTier } from "@sincerely/config";
import { currentEmbedder } from "./embedder";
import { currentModel } from "./model";
import { signedIn } from "./signed-in";

/** The signed-in user, with the writer and the embedder that this install uses. */
export async function signedInDesk(request: Request, tier?: RateTier): Promise<Desk> {
  const user = await signedIn(request, tier);
  return { ...user, writer: await writerFor(await currentModel()), embedder: await currentEmbedder() };
}
