// Reading order inside one column: dates in a margin, a heading beside its section, items set in a grid.
import { hasDateRange, isDate } from "../../lines/dates";
import { isHeading } from "./columns";
import { type Fragment, toRows } from "./fragments";

// In ems: further down than this, the next text drawn is not the next line of a block.
const WIDEST_STEP = 3;
// Dates, a place and a length of time fill no more rows than this, even when a narrow margin wraps them.
const DEEPEST_MARGIN = 5;
const LONGEST_DATES = 30;
// More than any page of a resume has.
const MOST_DATES = 200;

/**
 * The rows of one page of a flow. Where the page draws a whole block and then goes back up to start another beside it,
 * the blocks come one after the other, so that neither breaks into the other's lines.
 */
export function toReadingRows(page: readonly Fragment[]): Fragment[][] {
  const fragments = joinWrappedDates(page);
  const drawn = fragments.toSorted((a, b) => a.order - b.order);
  const placeOf = new Map(drawn.map((fragment, at) => [fragment, at]));
  const used = new Set<Fragment>();
  return toRows(fragments).flatMap((all) => {
    const row = all.filter((fragment) => !used.has(fragment));
    const [first, ...beside] = row;
    if (!first) return [];
    const blocks = row.map((top, at) =>
      blockFrom(drawn, placeOf.get(top) ?? 0, row[at - 1], row[at + 1]).filter((one) => !used.has(one)),
    );
    const isHeaded =
      beside.length > 0 && isHeading(first) && first.font + first.size !== `${beside[0]?.font}${beside[0]?.size}`;
    const deep = blocks.flatMap((block, at) => (block.length > 1 && isClosed(block, row, at) ? [block] : []));
    if (deep.length === 0) return isHeaded ? [[first], beside] : [row];
    const own = blocks.map((block) => (deep.includes(block) ? block : block.slice(0, 1)));
    for (const fragment of own.flat()) used.add(fragment);
    const stacks = own.map((block) => toRows(block));
    const isMargin = (stack: Fragment[][]) =>
      stack.length <= DEEPEST_MARGIN && stack.some((cells) => cells.some(({ text }) => isDate(text)));
    return stacks.toSorted((a, b) => Number(isMargin(b)) - Number(isMargin(a))).flat();
  });

  /** A block is one when the page turns to a neighbour after it, or when it is the margin beside a body drawn before. */
  function isClosed(block: readonly Fragment[], row: readonly Fragment[], at: number): boolean {
    const next = drawn[(placeOf.get(block.at(-1) as Fragment) ?? 0) + 1];
    const before = drawn[(placeOf.get(block[0] as Fragment) ?? 0) - 1];
    const depth = (block.at(-1)?.y ?? 0) - (block[0]?.y ?? 0);
    const followsBlock =
      at > 0 &&
      before !== undefined &&
      before.y > (block[0]?.y ?? 0) + before.size / 2 &&
      before.right <= (block[0]?.left ?? 0);
    return (
      (next !== undefined && row.includes(next)) ||
      followsBlock ||
      (at > 0 && depth > 0 && isDate(block.map(({ text }) => text).join(" ")))
    );
  }
}

/** The fragments drawn one under another from this one, as long as they keep clear of its neighbours in the row. */
function blockFrom(drawn: readonly Fragment[], from: number, left?: Fragment, right?: Fragment): Fragment[] {
  const block = drawn.slice(from, from + 1);
  if (!left && !right) return block;
  for (let at = from + 1; at < drawn.length; at++) {
    const [above, next] = [drawn[at - 1], drawn[at]] as [Fragment, Fragment];
    const isClear =
      next.left >= (left?.right ?? 0) &&
      next.right <= (right?.left ?? Number.POSITIVE_INFINITY) + next.size * WIDEST_STEP &&
      next.left < (right?.left ?? Number.POSITIVE_INFINITY) - 1;
    const step = (next.y - above.y) / Math.max(above.size, next.size);
    if (!isClear || step < -0.5 || step > WIDEST_STEP) break;
    block.push(next);
  }
  return block;
}

/** A range that a narrow margin broke, "June 2021 –" over "Present", is one fragment. */
function joinWrappedDates(page: readonly Fragment[]): Fragment[] {
  const short = page.filter(({ text }) => text.length <= LONGEST_DATES).sort((a, b) => a.y - b.y);
  const under = (above: Fragment | undefined) =>
    above &&
    short.find(
      ({ y, left, right }) =>
        y > above.y + 1 &&
        y - above.y <= 2 * above.size &&
        Math.min(Math.abs(left - above.left), Math.abs(right - above.right)) <= above.size / 3,
    );
  const joined = new Map<Fragment, Fragment | null>();
  for (const top of short.filter(({ text }) => /\d\d/.test(text)).slice(0, MOST_DATES)) {
    if (joined.has(top)) continue;
    const second = under(top);
    const stacks = [
      [top, second, under(second)],
      [top, second],
    ].flatMap((stack) => (stack.every(Boolean) ? [stack as Fragment[]] : []));
    const textOf = (stack: readonly Fragment[]) => stack.map(({ text }) => text).join(" ");
    const stack = stacks.find((own) => isDate(textOf(own)) && hasDateRange(textOf(own)));
    if (!stack) continue;
    for (const part of stack) joined.set(part, null);
    joined.set(top, { ...top, text: textOf(stack), runs: [{ text: textOf(stack), face: top.font }] });
  }
  return page.flatMap((fragment) => (joined.has(fragment) ? (joined.get(fragment) ?? []) : fragment));
}
