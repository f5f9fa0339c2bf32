import type { Brief, DraftKind, Writer, WrittenDraft } from "@sincerely/documents";
import { fitsLimit, lengthIn, UserError } from "@sincerely/prose";
import { coverLetter } from "./kinds/cover-letter";
import type { Kind } from "./kinds/kind";
import { outreach } from "./kinds/outreach";
import { greeting, signOff } from "./letter/courtesies";
import { gatherMaterial } from "./letter/material";
import { noticesFor } from "./notices";

const KINDS: Record<DraftKind, Kind> = { "cover-letter": coverLetter, outreach };

/** Writes a draft from the facts alone. The same brief always gives the same draft. */
export function compose(brief: Brief): WrittenDraft {
  const kind = KINDS[brief.kind];
  const material = gatherMaterial(brief);
  let text = "";
  for (const extent of kind.extents) {
    text = [greeting(material), ...kind.paragraphs(material, extent), signOff(material)].filter(Boolean).join("\n\n");
    if (fitsLimit(text, brief.limit)) {
      return { text, subject: kind.subject(material), notices: noticesFor(material, extent, text) };
    }
  }
  const unit = brief.limit?.unit ?? "words";
  throw new UserError(
    "limit-too-small",
    `Even the shortest draft takes ${lengthIn(unit, text)} ${unit}, and the limit is ${brief.limit?.max}. Raise the limit.`,
  );
}

export const composer: Writer = {
  name: "built-in",
  async write(brief, { signal, onText } = {}) {
    signal?.throwIfAborted();
    const draft = compose(brief);
    onText?.(draft.text);
    return draft;
  },
};
