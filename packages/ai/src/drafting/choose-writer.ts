import type { ModelConfig } from "@sincerely/config";
import type { Writer } from "@sincerely/documents";
import type { Model } from "../models";

/** Loads only the writer that is used. */
export async function writerFor(model: Model | null | undefined): Promise<Writer> {
  return model ? (await import("./model-writer")).modelWriter(model) : (await import("@sincerely/composer")).composer;
}

export async function chooseWriter(settings: ModelConfig | null): Promise<Writer> {
  return writerFor(settings && (await import("../models")).connectModel(settings));
}
