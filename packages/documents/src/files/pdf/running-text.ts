import { isPageNumber } from "../formats/page-number";
import { type Fragment, toRows } from "./fragments";

// Headers and footers are at most this many rows deep.
const EDGE_ROWS = 2;

/** Takes out page numbers, and the headers and footers that repeat an earlier page's. */
export function dropRunningText(pages: readonly Fragment[][]): Fragment[][] {
  const seen = new Set<string>();
  return pages.map((page, index) => {
    // A figure or a date that ends a page's first or last line is no page number.
    const numbersPage = ({ text }: Fragment) =>
      isPageNumber(text) && /\d+/.exec(text.replace(/.*page/i, ""))?.[0] === String(index + 1);
    const rows = toRows(page);
    const outermost = new Set([rows[0], rows.at(-1)]);
    const edges = new Set([...rows.slice(0, EDGE_ROWS), ...rows.slice(-EDGE_ROWS)]);
    const keyOf = (row: Fragment[]) => `${Math.round(row[0]?.y ?? 0)} ${row.map(({ text }) => text).join(" ")}`;
    const kept = rows
      .filter((row) => !(edges.has(row) && seen.has(keyOf(row))))
      .flatMap((row) =>
        outermost.has(row) && row.some(numbersPage) && index > 0
          ? []
          : row.filter((cell) => !(outermost.has(row) && numbersPage(cell))),
      );
    for (const row of edges) seen.add(keyOf(row));
    return kept;
  });
}
