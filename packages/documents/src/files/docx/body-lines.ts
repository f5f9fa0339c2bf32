import { normalizeText } from "@sincerely/core";
import type { Element } from "@xmldom/xmldom";
import { isDate } from "../../lines/dates";
import { type Line, makeLine } from "../../lines/line";
import { attribute, childrenOf, type Formatting, find, ownFormatting } from "./formatting";

type Styles = (id: string | undefined) => Formatting;
type Content = { runs: (Formatting & { text: string })[]; boxes: Element[] };

// `Fallback` repeats a text box for old readers; the others hold deleted text or settings.
const SKIPPED = new Set(["Fallback", "del", "moveFrom", "pPr", "rPr", "sdtPr", "instrText"]);
const CHARACTERS: Record<string, string> = { tab: "\t", ptab: "\t", br: "\n", cr: "\n", noBreakHyphen: "-", sym: "•" };
// Word's size, in half-points, where a file sets none.
const DEFAULT_SIZE = 20;
// Four points, in twips: less than this does not read as a break.
const VISIBLE_SPACE = 80;

/** The lines of a body, header, cell or text box in reading order. `size` is still in half-points. */
export function readBodyLines(container: Element | undefined, styles: Styles): Line[] {
  const lines: Line[] = [];
  let spaceAbove = false;
  for (const block of childrenOf(container)) {
    if (SKIPPED.has(block.localName ?? "")) continue;
    const isParagraph = block.localName === "p";
    const format = isParagraph ? { ...styles(attribute(find(block, "pPr", "pStyle"))), ...ownFormatting(block) } : {};
    const own = isParagraph
      ? readParagraph(block, format, styles)
      : block.localName === "tr"
        ? readRow(block, styles)
        : readBodyLines(block, styles);
    const [first] = own;
    if (first) first.gap ||= spaceAbove || (format.before ?? 0) >= VISIBLE_SPACE;
    if (first || isParagraph) spaceAbove = !first || (format.after ?? 0) >= VISIBLE_SPACE;
    for (const line of own) lines.push(line);
  }
  return lines;
}

function readParagraph(paragraph: Element, format: Formatting, styles: Styles): Line[] {
  const content: Content = { runs: [], boxes: [] };
  collect(paragraph, format, content);
  const rows: Content["runs"][] = [[]];
  for (const run of content.runs) {
    if (run.text === "\n") rows.push([]);
    else rows.at(-1)?.push(run);
  }
  const lines = rows.map((runs, index) => {
    const lead = runs.find(({ text }) => text.trim());
    return makeLine(
      runs.map(({ text, bold }) => ({ text: normalizeText(text).replace(/ {3,}/g, "\t"), face: bold ? "bold" : "" })),
      {
        bullet: index === 0 && format.listed,
        indent: format.listed && index > 0 ? 2 : 0,
        gap: rows[index - 1]?.length === 0,
        size: lead?.size ?? DEFAULT_SIZE,
        level: format.level ?? 0,
      },
    );
  });
  return [...lines.filter(({ text }) => text), ...content.boxes.flatMap((box) => readBodyLines(box, styles))];
}

function collect(element: Element, format: Formatting, content: Content): void {
  for (const child of childrenOf(element)) {
    const name = child.localName ?? "";
    if (SKIPPED.has(name)) continue;
    const text =
      name === "t" ? child.textContent?.replace(/[\r\n]/g, " ") : Object.hasOwn(CHARACTERS, name) && CHARACTERS[name];
    if (name === "txbxContent") content.boxes.push(child);
    else if (!text) collect(child, name === "r" ? { ...format, ...ownFormatting(child) } : format, content);
    else if (!format.hidden) content.runs.push({ ...format, text });
  }
}

/** A row of short cells reads across, as a title with its dates does. Cells with more in them read one by one. */
function readRow(row: Element, styles: Styles): Line[] {
  const cells = childrenOf(row)
    .map((cell) => readBodyLines(cell, styles))
    .filter((lines) => lines.length > 0);
  const leads = cells.flatMap((lines) => lines.slice(0, 1));
  const [lead] = leads;
  if (!lead) return [];
  const isDated = leads.some(({ text }) => isDate(text));
  if (!isDated && (cells.some((lines) => lines.length > 1) || leads.some(({ bullet }) => bullet))) return cells.flat();
  // The lines under the dates, such as a place, belong above the other cell's achievements.
  const under = cells.toSorted((a, b) => a.length - b.length).flatMap((lines) => lines.slice(1));
  return [{ ...lead, text: leads.map(({ text }) => text).join("\t") }, ...under];
}
