import { DURATION, isDate } from "../../lines/dates";
import { isPlace } from "../../resume/places";
import type { Fragment } from "./fragments";

// Longer than any date range or place, so longer text need not be looked at.
const LONGEST_ASIDE = 50;
const ALIGNED_POINTS = 3;
const NEXT_LINE_EMS = 2;

function kindOfAside(text: string): "dates" | "duration" | "place" | null {
  if (text.length > LONGEST_ASIDE) return null;
  if (isDate(text)) return "dates";
  if (DURATION.test(text)) return "duration";
  return isPlace(text) ? "place" : null;
}

/** Dates, a length of time or a place: what a layout sets in the margin beside a position. */
export const isAside = (text: string): boolean => kindOfAside(text) !== null;

type Stack = { row: Fragment[]; last: Fragment; kinds: Set<string> };

/** Moves asides stacked in a margin up to the row where the stack starts, out of the bullets that run beside them. */
export function liftAsides(rows: readonly Fragment[][]): Fragment[][] {
  let stack: Stack | undefined;
  const lifted: Fragment[][] = [];
  for (const row of rows) {
    const kept: Fragment[] = [];
    for (const cell of row) {
      const kind = kindOfAside(cell.text);
      const under = stackAbove(cell, stack);
      if (under?.kinds.has("dates") && finishesDates(under.last.text, cell.text)) {
        Object.assign(under.last, { text: `${under.last.text} ${cell.text}` });
        stack = { ...under, last: { ...cell, text: "" } };
      } else if (under && kind && !under.kinds.has(kind)) {
        under.row.push(cell);
        stack = { row: under.row, last: cell, kinds: under.kinds.add(kind) };
      } else {
        kept.push(cell);
        const opens: string | null = kind ?? (isUnfinished(cell.text) ? "dates" : null);
        if (opens && row.length > 1) stack = { row: kept, last: cell, kinds: new Set([opens]) };
      }
    }
    lifted.push(kept);
  }
  return lifted.filter((row) => row.length > 0);
}

/** A range that a narrow margin broke: "June 2021 –" or "June 2021 – Aug". */
const isUnfinished = (text: string) => /\d\d ?(?:[-–—]|to)(?: \p{L}{3,9}\.?)?$/u.test(text) && isDate(`${text} 2000`);

const finishesDates = (above: string, text: string) => isUnfinished(above) && isDate(`${above} ${text}`);

const stackAbove = (cell: Fragment, stack?: Stack): Stack | null => (stack && isUnder(stack.last, cell) ? stack : null);

function isUnder(above: Fragment, cell: Fragment): boolean {
  const aligned = Math.min(Math.abs(above.left - cell.left), Math.abs(above.right - cell.right)) <= ALIGNED_POINTS;
  return aligned && cell.y > above.y && cell.y - above.y <= NEXT_LINE_EMS * cell.size;
}
