import type { OriginRange, Patch, Range } from "@sincerely/core";
import type { OwnWords, PendingPatch, Proposal } from "@sincerely/db";
import { resembles, tells } from "@sincerely/evidence";
import { applyPatches, splitSentences } from "@sincerely/prose";
import { merge } from "@sincerely/revise";
import { diffArrays } from "diff";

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

/** A stretch that differs, in both texts, with the sentences that it loses and gains. */
type Hunk = { from: Range; to: Range; lost: string[]; gained: string[] };

/** The patches that make `target` of `text`. Any of them can be accepted without the others. */
export function planPatches(text: string, target: string, ownWords: readonly OwnWords[]): PendingPatch[] {
  return joinMoves(hunksBetween(text, target)).map(({ from, to, gained }) => {
    const isOwn = gained.some((sentence) => ownWords.some((words) => tells(sentence, words.text)));
    return {
      ...from,
      quote: text.slice(from.start, from.end),
      replacement: target.slice(to.start, to.end),
      id: crypto.randomUUID(),
      reasons: [isOwn ? OWN_WORDS : FOLLOWS_PLAN],
      rules: [RULE],
    };
  });
}

/** One patch as it applies to the present text. Null when the user's edits have left it nothing to do. */
export function placePlanPatch(pending: PendingPatch, proposal: Proposal, text: string): Patch | null {
  if (text === proposal.baseText) return pending;
  const target = withPlanPatches(text, proposal, [pending]);
  const [first, ...rest] = hunksBetween(text, target);
  if (!first) return null;
  const { from, to } = rest.reduce(join, first);
  return { ...from, quote: text.slice(from.start, from.end), replacement: target.slice(to.start, to.end) };
}

function hunksBetween(text: string, target: string): Hunk[] {
  const [old, fresh] = [splitSentences(text), splitSentences(target)];
  const hunks: Hunk[] = [];
  let [lost, gained]: [string[], string[]] = [[], []];
  let last = { from: { start: 0, end: 0 }, to: { start: 0, end: 0 } };

  function closeAt(from: Range, to: Range): void {
    const [quote, replacement] = [text.slice(last.from.end, from.start), target.slice(last.to.end, to.start)];
    if (quote !== replacement) {
      // An addition is shown after the sentence that it follows.
      const side = lost.length > 0 ? "end" : "start";
      const skipped = lost.length > 0 ? sharedSpace(quote, replacement) : 0;
      const spared = sharedSpace(reversed(quote.slice(skipped)), reversed(replacement.slice(skipped)));
      hunks.push({
        from: { start: last.from[side] + skipped, end: from.start - spared },
        to: { start: last.to[side] + skipped, end: to.start - spared },
        lost,
        gained,
      });
    }
    [lost, gained, last] = [[], [], { from, to }];
  }

  const runs = diffArrays(
    old.map((one) => one.text),
    fresh.map((one) => one.text),
  );
  for (const { added, removed, count, value } of runs) {
    const [left, right] = [added ? [] : old.splice(0, count), removed ? [] : fresh.splice(0, count)];
    if (added || removed) (added ? gained : lost).push(...value);
    else for (const [index, sentence] of left.entries()) closeAt(sentence, right[index] ?? sentence);
  }
  closeAt({ start: text.length, end: text.length }, { start: target.length, end: target.length });
  return hunks;
}

const reversed = (text: string) => text.split("").reverse().join("");

/** How much white space two texts start with, when it is the same. */
function sharedSpace(a: string, b: string): number {
  const [left, right] = [a, b].map((text) => text.slice(0, text.length - text.trimStart().length));
  return left === right ? (left?.length ?? 0) : 0;
}

const join = (a: Hunk, b: Hunk): Hunk => ({
  from: { start: a.from.start, end: b.from.end },
  to: { start: a.to.start, end: b.to.end },
  lost: [...a.lost, ...b.lost],
  gained: [...a.gained, ...b.gained],
});

/** Half of a move would lose a sentence or say it twice, so its two ends are one patch. */
function joinMoves(hunks: readonly Hunk[]): Hunk[] {
  const moves = (a: Hunk, b: Hunk) => a.lost.some((old) => b.gained.some((fresh) => resembles(old, fresh)));
  const joined: Hunk[] = [];
  for (const hunk of hunks) {
    const first = joined.findIndex((other) => moves(other, hunk) || moves(hunk, other));
    joined.push([...(first < 0 ? [] : joined.splice(first)), hunk].reduce(join));
  }
  return joined;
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
