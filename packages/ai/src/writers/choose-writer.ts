import type { ModelConfig } from "@sincerely/config";
import type { Writer } from "@sincerely/core";
import type { Model } from "@sincerely/models";

/** Loads only the writer that is used. */
export async function writerFor(model: Model | null | undefined): Promise<Writer> {
  return model ? (await import("./model-writer")).modelWriter(model) : (await import("@sincerely/composer")).composer;
}

export async function chooseWriter(settings: ModelConfig | null): Promise<Writer> {
  return writerFor(settings && (await import("@sincerely/models")).connectModel(settings));
}
