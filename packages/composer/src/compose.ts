import { type Brief, type DraftKind, SUBJECT_LIMIT, UserError, type Writer, type WrittenDraft } from "@sincerely/core";
import { upperFirst } from "@sincerely/english";
import { fitsLimit, lengthIn } from "@sincerely/prose";
import { followUp, thankYou } from "./kinds/after-contact";
import { answer } from "./kinds/answer";
import { connectionNote, coverLetter, outreach } from "./kinds/first-contact";
import type { Kind } from "./kinds/kind";
import { gatherMaterial, type Material } from "./letter/material";
import { noticesFor } from "./letter/notices";
import { patch } from "./patching/patch";

const KINDS: Record<DraftKind, Kind> = {
  "cover-letter": coverLetter,
  outreach,
  "connection-note": connectionNote,
  "follow-up": followUp,
  "thank-you": thankYou,
  answer,
};

/** Writes a draft from the facts alone. The same brief always gives the same draft. */
export function compose(brief: Brief): WrittenDraft {
  const kind = KINDS[brief.kind];
  const material = gatherMaterial(brief);
  const unit = brief.limit?.unit ?? "words";
  let shortest = Infinity;
  for (const attempt of kind.attempts(material)) {
    const { text } = attempt;
    if (fitsLimit(text, brief.limit)) {
      return { text, subject: subjectOf(kind, material), notices: noticesFor(material, attempt, kind.makesCase) };
    }
    shortest = Math.min(shortest, lengthIn(unit, text));
  }
  throw new UserError(
    "limit-too-small",
    `Even the shortest draft takes ${shortest} ${unit}, and the limit is ${brief.limit?.max}. Raise the limit.`,
  );
}

function subjectOf({ subjects }: Kind, { voice }: Material): string | null {
  if (!subjects) return null;
  const said = subjects.flatMap((phrases) => voice.say(phrases) ?? []);
  return upperFirst(said.find((subject) => fitsLimit(subject, SUBJECT_LIMIT)) ?? "Hello");
}

export const composer: Writer = {
  name: "built-in",
  usesModel: false,
  async write(brief, { signal, onText } = {}) {
    signal?.throwIfAborted();
    const draft = compose(brief);
    onText?.(draft.text);
    return draft;
  },
  patch: async (brief, request) => patch(brief, request),
};
