import type { WritingStyleSummary } from "@sincerely/core";
import type { Model } from "@sincerely/models";
import { measureStyle } from "@sincerely/prose";

export type ExtractOptions = { model?: Model | null };

/** The seven descriptors of a text. With a model, the text is sent to it: pass one for a stored draft only, never for a sample. */
export async function extractStyleDescriptors(
  text: string,
  { model }: ExtractOptions = {},
): Promise<WritingStyleSummary> {
  const { summary, words } = measureStyle(text);
  if (!model || words === 0) return summary;
  // Imported late, so that measuring without a model does not load the model SDK.
  const { refineTone } = await import("./tone-pass");
  return refineTone(model, text, summary);
}
