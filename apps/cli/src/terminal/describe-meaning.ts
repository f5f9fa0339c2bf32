import { type CheckedDraft, meaningOf } from "@sincerely/ai/drafting";
import type { Readers } from "@sincerely/core";

/** What to do about meaning that was not checked. */
export const remedyFor = ({ models, judge }: Readers): string =>
  [
    judge && "The connected model failed, or is too small to judge.",
    models
      ? "If the reading models failed, `sincerely models pull reading` repairs them."
      : "`sincerely models pull reading` fetches models that check it on this computer.",
  ]
    .filter(Boolean)
    .join(" ");

/** Empty when every claim was read. */
export function describeMeaning(result: Pick<CheckedDraft, "meaning">, readers: Readers): string {
  const { state, message } = meaningOf(result);
  return state === "checked" ? "" : `${message}\n${remedyFor(readers)}`;
}
