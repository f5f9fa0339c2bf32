import type { Problem, Range } from "@sincerely/core";
import { type BlockState, typedBlock } from "./block";
import { splitBlocks } from "./split-blocks";

/** The issues that an edit did not touch, in their new places. */
export const issuesAround = (issues: readonly Problem[], { start, end }: Range, growth: number): Problem[] =>
  issues.flatMap((issue) => {
    if (issue.end <= start) return [issue];
    return issue.start >= end ? [{ ...issue, start: issue.start + growth, end: issue.end + growth }] : [];
  });

/** The part of `before` that differs from `after`, and a character more on each side, since a word may have grown. */
function changedRange(before: string, after: string): Range {
  const shortest = Math.min(before.length, after.length);
  let head = 0;
  while (head < shortest && before[head] === after[head]) head++;
  let tail = 0;
  while (tail < shortest - head && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return { start: head - 1, end: before.length - tail + 1 };
}

/** The blocks of a new text. One whose text is unchanged keeps its state, wherever it has moved. */
export function retype(blocks: readonly BlockState[], text: string, newId: () => number): BlockState[] {
  const byText = new Map<string, BlockState[]>();
  for (const block of blocks) byText.set(block.text, [...(byText.get(block.text) ?? []), block]);
  const parts = splitBlocks(text).map((part) => ({ ...part, same: byText.get(part.text)?.shift() }));
  const kept = new Set(parts.map(({ same }) => same));
  const changed = blocks.filter((block) => !kept.has(block));

  return parts.map(({ same, start, text: now }) => {
    if (same) return { ...same, start };
    const old = changed.shift();
    if (!old) return typedBlock({ id: newId(), start, text: now, version: 1, issues: [] });
    const issues = issuesAround(old.issues, changedRange(old.text, now), now.length - old.text.length);
    return typedBlock({ id: old.id, start, text: now, version: old.version + 1, issues });
  });
}
