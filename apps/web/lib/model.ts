import { connectModel, type Model } from "@sincerely/ai";
import { getRuntime } from "./runtime";

/** The model that the owner chose, or null for the built-in writer. */
export async function currentModel(): Promise<Model | null> {
  const { config } = await getRuntime();
  return config.model && connectModel(config.model);
}
