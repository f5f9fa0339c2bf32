import { type Patch, type RuleId, sumOf } from "@sincerely/core";
import { applyPatches } from "@sincerely/prose";

/** A patch with what it mends: the problems' messages, for the user, and their rules. */
export type ExplainedPatch = Patch & { reasons: string[]; rules: RuleId[] };

/** A text under revision. The patches are in order, and always refer to `original`. */
export type RevisedText = { original: string; text: string; patches: ExplainedPatch[] };

export const unrevised = (text: string): RevisedText => ({ original: text, text, patches: [] });

const growthOf = (patches: readonly Patch[]) =>
  sumOf(patches, ({ quote, replacement }) => replacement.length - quote.length);

/** Adds a patch on the current text. Earlier patches that it overlaps become one with it. */
export function withPatch({ original, text, patches }: RevisedText, next: ExplainedPatch): RevisedText {
  let shift = 0;
  const placed = patches.map((patch) => {
    const start = patch.start + shift;
    shift += growthOf([patch]);
    return { patch, start, end: start + patch.replacement.length };
  });
  // A deletion takes the space beside it, so one that touches another patch cannot be accepted apart from it.
  const joins = ({ patch, start, end }: (typeof placed)[number]) =>
    !patch.replacement && !next.replacement
      ? start <= next.end && next.start <= end
      : start < next.end && next.start < end;

  const joined = placed.filter(joins);
  const earlier = placed.filter((one) => !joins(one) && one.end <= next.start).map(({ patch }) => patch);
  const later = placed.filter((one) => !joins(one) && one.end > next.start).map(({ patch }) => patch);
  const parts = [...joined.map(({ patch }) => patch), next];

  const from = Math.min(next.start, ...joined.map(({ start }) => start));
  const to = Math.max(next.end, ...joined.map(({ end }) => end));
  const start = from - growthOf(earlier);
  const end = to - growthOf(earlier) - growthOf(parts.slice(0, -1));
  const merged: ExplainedPatch = {
    start,
    end,
    quote: original.slice(start, end),
    replacement: text.slice(from, next.start) + next.replacement + text.slice(next.end, to),
    reasons: [...new Set(parts.flatMap(({ reasons }) => reasons))],
    rules: [...new Set(parts.flatMap(({ rules }) => rules))],
  };
  const kept = merged.quote === merged.replacement ? [] : [merged];
  return { original, text: applyPatches(text, [next]), patches: [...earlier, ...kept, ...later] };
}
