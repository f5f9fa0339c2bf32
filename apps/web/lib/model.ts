import { connectModel, type Model } from "@sincerely/ai";
import { chosenModel } from "@sincerely/ai/model-settings";
import { getRuntime } from "./runtime";

/** The model that the owner chose, or null for the built-in writer. */
export async function currentModel(): Promise<Model | null> {
  const chosen = await chosenModel(await getRuntime());
  return chosen && connectModel(chosen);
}
