import type { StyleMeasurement, WritingStyleSummary } from "@sincerely/core";
import type { Model } from "@sincerely/models";
import { measureStyle } from "@sincerely/prose";

export type ExtractOptions = { model?: Model | null };

/** Measures a text. With a model, the text is sent to it: pass one for a stored draft only, never for a sample. */
export async function measureWithTone(text: string, { model }: ExtractOptions = {}): Promise<StyleMeasurement> {
  const measurement = measureStyle(text);
  if (!model || measurement.words === 0) return measurement;
  // Imported late, so that measuring without a model does not load the model SDK.
  const { refineTone } = await import("./tone-pass");
  return { ...measurement, summary: await refineTone(model, text, measurement.summary) };
}

/** The seven descriptors of a text, and nothing else of it. */
export const extractStyleDescriptors = async (text: string, options?: ExtractOptions): Promise<WritingStyleSummary> =>
  (await measureWithTone(text, options)).summary;
