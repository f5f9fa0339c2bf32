import { type OriginRange, overlaps, type Patch } from "@sincerely/core";
import type { Draft, OwnWords, PendingPatch, Proposal } from "@sincerely/db";
import { tells } from "@sincerely/evidence";
import { applyPatches, splitSentences } from "@sincerely/prose";
import { merge, patchBetween, patchesBetween } from "@sincerely/revise";

// Patches that follow the plan. No writer can be asked for them again, so they are merged with later edits instead.

const RULE = "plan";
const OWN_WORDS = "Your own words.";
const FOLLOWS_PLAN = "This follows the plan.";

export const followsPlan = ({ rules }: PendingPatch): boolean => rules.includes(RULE);

/** `text` once these of a proposal's patches are accepted. */
export function withPlanPatches(text: string, proposal: Proposal | null, patches = proposal?.patches ?? []): string {
  const chosen = patches.filter(followsPlan);
  if (!proposal || chosen.length === 0) return text;
  const { baseText, ownWords } = proposal;
  return merge(
    baseText,
    applyPatches(baseText, chosen),
    text,
    ownWords.map((words) => words.text),
  );
}

/** The patches that make `target` of `text`. Any of them can be accepted without the others. */
export function planPatches(text: string, target: string, ownWords: readonly OwnWords[]): PendingPatch[] {
  return patchesBetween(text, target).map((patch) => {
    const gained = splitSentences(patch.replacement).filter((sentence) => !patch.quote.includes(sentence.text));
    const isOwn = gained.some((sentence) => ownWords.some((words) => tells(sentence.text, words.text)));
    return { ...patch, id: crypto.randomUUID(), reasons: [isOwn ? OWN_WORDS : FOLLOWS_PLAN], rules: [RULE] };
  });
}

/** One patch as it applies to the present text. Null when the user's edits have left it nothing to do. */
export function placePlanPatch(pending: PendingPatch, proposal: Proposal, text: string): Patch | null {
  if (text === proposal.baseText) return pending;
  return patchBetween(text, withPlanPatches(text, proposal, [pending]));
}

/** The origins of `target`: a sentence that stood in `text` keeps its own, wherever it has moved. */
export function originsCarried(text: string, origins: readonly OriginRange[], target: string): OriginRange[] {
  const starts = new Map(splitSentences(text).map((sentence) => [sentence.text, sentence.start]));
  const carried: OriginRange[] = [];
  function reach(end: number, origin: OriginRange["origin"]): void {
    const last = carried.at(-1);
    if (last?.origin === origin) last.end = Math.max(last.end, end);
    else if (end > (last?.end ?? 0)) carried.push({ start: last?.end ?? 0, end, origin });
  }
  for (const { text: sentence, start, end } of splitSentences(target)) {
    const from = starts.get(sentence);
    if (from === undefined) reach(end, "patch");
    else {
      const within = origins.filter((range) => range.end > from && range.start < from + sentence.length);
      for (const range of within) reach(Math.min(end, range.end - from + start), range.origin);
    }
  }
  reach(target.length, carried.at(-1)?.origin ?? "patch");
  return carried;
}

/** Those with a word that the user typed, pasted or dictated. */
export function sentencesByUser({ text, origins }: Draft): Set<string> {
  const own = origins.filter(({ origin }) => origin !== "writer" && origin !== "patch");
  return new Set(
    splitSentences(text)
      .filter((one) => own.some((range) => overlaps(range, one)))
      .map((one) => one.text),
  );
}
