import type { Patch, Range } from "@sincerely/core";
import { coverage, resembles } from "@sincerely/evidence";
import { splitSentences } from "@sincerely/prose";
import { diffArrays } from "diff";

/** A stretch that differs, in both texts, with the sentences that it loses and gains. */
type Hunk = { from: Range; to: Range; lost: string[]; gained: string[] };

/** The sentence patches that make `target` of `text`. Any of them can be accepted without the others. */
export const patchesBetween = (text: string, target: string): Patch[] =>
  joinMoves(hunksBetween(text, target).flatMap((hunk) => byParagraph(hunk, text, target))).map((hunk) =>
    toPatch(hunk, text, target),
  );

/** The same as one patch. Null when the texts are the same. */
export function patchBetween(text: string, target: string): Patch | null {
  const hunks = hunksBetween(text, target);
  return hunks.length > 0 ? toPatch(hunks.reduce(join), text, target) : null;
}

const toPatch = ({ from, to }: Hunk, text: string, target: string): Patch => ({
  ...from,
  quote: text.slice(from.start, from.end),
  replacement: target.slice(to.start, to.end),
});

// Two sentences that each have this much of the other are one sentence, reworded.
const REWORDED_FROM = 0.5;
const isReworded = (a: string, b: string) => a === b || Math.min(coverage(a, b), coverage(b, a)) >= REWORDED_FROM;

function hunksBetween(text: string, target: string): Hunk[] {
  const [old, fresh] = [splitSentences(text), splitSentences(target)];
  const hunks: Hunk[] = [];
  let [lost, gained]: [string[], string[]] = [[], []];
  let last = { from: { start: 0, end: 0 }, to: { start: 0, end: 0 } };

  function add(hunk: Hunk): void {
    const before = hunks.at(-1);
    // A patch on no text at all could not be placed again.
    if (before && (hunk.from.start < before.from.end || before.from.start === before.from.end))
      hunks.splice(-1, 1, join(before, hunk));
    else hunks.push(hunk);
  }

  function closeAt(from: Range, to: Range): void {
    const [quote, replacement] = [text.slice(last.from.end, from.start), target.slice(last.to.end, to.start)];
    if (quote !== replacement) {
      // An addition is shown after the sentence that it follows.
      const side = lost.length > 0 ? "end" : "start";
      const skipped = lost.length > 0 ? sharedSpace(quote, replacement) : 0;
      const spared = sharedSpace(reversed(quote.slice(skipped)), reversed(replacement.slice(skipped)));
      add({
        from: { start: last.from[side] + skipped, end: from.start - spared },
        to: { start: last.to[side] + skipped, end: to.start - spared },
        lost,
        gained,
      });
    }
    const [was, is] = [text.slice(from.start, from.end), target.slice(to.start, to.end)];
    if (was !== is) add({ from: { start: from.start, end: from.end }, to, lost: [], gained: [] });
    [lost, gained, last] = [[], [], { from, to }];
  }

  const runs = diffArrays(
    old.map((one) => one.text),
    fresh.map((one) => one.text),
    { comparator: isReworded },
  );
  for (const { added, removed, count, value } of runs) {
    const [left, right] = [added ? [] : old.splice(0, count), removed ? [] : fresh.splice(0, count)];
    if (added || removed) (added ? gained : lost).push(...value);
    else for (const [index, sentence] of left.entries()) closeAt(sentence, right[index] ?? sentence);
  }
  closeAt({ start: text.length, end: text.length }, { start: target.length, end: target.length });
  return hunks;
}

const BREAK = "\n\n";

/** A stretch over several paragraphs as one for each, where both texts have as many. */
function byParagraph(hunk: Hunk, text: string, target: string): Hunk[] {
  const { quote, replacement } = toPatch(hunk, text, target);
  const [old, fresh] = [quote.split(BREAK), replacement.split(BREAK)];
  if (old.length === 1 || old.length !== fresh.length || old.some((one, at) => !one.trim() && one !== fresh[at]))
    return [hunk];
  const rangeOf = (parts: string[], at: number, { start }: Range) => {
    const from = start + parts.slice(0, at).join("").length + at * BREAK.length;
    return { start: from, end: from + (parts[at]?.length ?? 0) };
  };
  return old.flatMap((was, at) => {
    const is = fresh[at] ?? "";
    const [lost = [], gained = []] = [was, is].map((part) => splitSentences(part).map((sentence) => sentence.text));
    return was === is ? [] : { from: rangeOf(old, at, hunk.from), to: rangeOf(fresh, at, hunk.to), lost, gained };
  });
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
