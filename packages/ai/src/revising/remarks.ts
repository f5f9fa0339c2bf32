import type { Brief } from "@sincerely/documents";
import type { Revision } from "@sincerely/revise";
import type { UnderstoodAsk } from "./understand-ask";

type Setting = { wish: UnderstoodAsk | null; brief: Brief; hasModel: boolean; isOverLimit: boolean };

/** What the user should know of a revision that did less than they asked. */
export function remarksOn(
  { patches, stats, failure }: Revision,
  { wish, brief, hasModel, isOverLimit }: Setting,
): string[] {
  const isTooLong = isOverLimit && !failure;
  // Errors are mended along the way, and that is no answer to what was asked.
  const isAnswered = patches.some(({ rules }) =>
    rules.some((rule) => rule.startsWith("ask") || rule === "over-limit" || wish?.voice || wish?.stories),
  );
  const foundNothing = wish && !wish.ready && !isAnswered && !failure;
  return [
    isTooLong &&
      `I could not bring it within ${brief.limit?.max} ${brief.limit?.unit} by cutting whole sentences or clauses.`,
    foundNothing && !isTooLong && whyNothing(wish, hasModel, brief.style !== undefined),
    stats.status === "out-of-budget" && "I stopped at the limit of rounds or model calls. Try again to go on.",
    failure?.message,
  ].filter((remark) => typeof remark === "string");
}

function whyNothing({ changes, voice }: UnderstoodAsk, hasModel: boolean, hasStyle: boolean): string {
  const [change] = changes;
  if (change?.type === "drop")
    return `I found nothing to drop for "${change.topic}". Select the text and say "drop this".`;
  if (voice && !hasStyle)
    return "I found no stock phrases, and I have not learned your style yet. Give me a writing sample.";
  return hasModel
    ? "I found nothing to change for that."
    : "I found nothing that rules can change for that. A model could do more.";
}
