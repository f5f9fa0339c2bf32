import { connectModel, type Model } from "@sincerely/models";
import { chosenModel } from "@sincerely/workspace";
import { getRuntime } from "./runtime";

/** The model that the owner chose, or null for the built-in writer. */
export async function currentModel(): Promise<Model | null> {
  const chosen = await chosenModel(await getRuntime());
  return chosen && connectModel(chosen);
}
