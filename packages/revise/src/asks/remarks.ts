import { type Brief, type Change, isAsked, NUDGES } from "@sincerely/core";
import { lengthIn } from "@sincerely/prose";
import type { Revision } from "../loop/revise";
import type { UnderstoodAsk } from "./understand-ask";

type Setting = {
  wish: UnderstoodAsk | null;
  brief: Brief;
  usesModel: boolean;
  isOverLimit: boolean;
  /** The changes for which nothing was found to do. */
  idle: Change[];
};

/** What the user should know of a revision that did less than they asked. */
export function remarksOn(
  { text, patches, stats, failure }: Revision,
  { wish, brief, usesModel, isOverLimit, idle }: Setting,
): string[] {
  const isTooLong = isOverLimit && !failure;
  // Errors are mended along the way, and that is no answer to what was asked.
  const isAnswered = patches.some(({ rules }) =>
    rules.some((rule) => isAsked(rule) || rule === "over-limit" || wish?.voice || wish?.stories),
  );
  const foundNothing = wish && !wish.ready && !isAnswered && !failure;
  return [
    isTooLong &&
      `I could not bring it within ${brief.limit?.max} ${brief.limit?.unit} by cutting whole sentences or clauses.`,
    ...(foundNothing && !isTooLong && idle.length < 2
      ? [whyNothing(wish, text, usesModel, brief.style !== undefined)]
      : idle.map(whyIdle)),
    ...(usesModel ? [] : (wish?.unread ?? []).map((clause) => `I left out "${clause}": that needs a model.`)),
    stats.status === "out-of-budget" && "I stopped at the limit of rounds or model calls. Try again to go on.",
    failure?.message,
  ].filter((remark) => typeof remark === "string");
}

function whyIdle(change: Change): string {
  if (change.type === "drop")
    return `I found nothing to drop for "${change.topic}". Select the text and say "drop this".`;
  const wanted = change.type === "fit" ? "the length" : `"${NUDGES[change.nudge].label.toLowerCase()}"`;
  return `I found nothing that rules can change for ${wanted}.`;
}

function whyNothing({ changes, voice }: UnderstoodAsk, text: string, usesModel: boolean, hasStyle: boolean): string {
  const [change] = changes;
  if (change?.type === "drop") return whyIdle(change);
  if (change?.type === "fit") {
    const { max, unit } = change.limit;
    if (lengthIn(unit, text) <= max) return `It has ${lengthIn(unit, text)} ${unit}, so it fits ${max} already.`;
  }
  if (voice && !hasStyle)
    return "I found no stock phrases, and I have not learned your style yet. Give me a writing sample.";
  return usesModel
    ? "I found nothing to change for that."
    : "I found nothing that rules can change for that. A model could do more.";
}
