import { type AnyNode, type Document, type Element, isTag, isText } from "domhandler";
import { DomUtils } from "htmlparser2";
import type { Block, Flow, Paragraph } from "../flow/flow";
import { VISIBLE_SPACE } from "../flow/flow-lines";
import { toPoints } from "../formats/length";
import { readCascade, type Style } from "./cascade";
import { formatOf, isHidden, type PageFormat } from "./element-format";

/** The blocks so far, and the paragraph that text is being added to. */
type Output = { blocks: Block[]; open?: Paragraph; styleOf(element: Element): Style };

const BLOCK = /^(?:block|flow-root|list-item|flex|grid|table)/;
// In points: wider than a space between words.
const WIDE_SPACE = 6;

/** A web page as a browser shows it with the styles that are in the file. */
export function readHtml(page: Document): Flow {
  const output: Output = { blocks: [], styleOf: readCascade(page) };
  for (const node of page.children) readNode(node, { size: 12 }, output);
  return { body: output.blocks };
}

function readNode(node: AnyNode, around: PageFormat, output: Output): void {
  if (isText(node)) write(around.keepsBreaks ? node.data : closeUp(node.data), around, output);
  if (!isTag(node)) return;
  const style = output.styleOf(node);
  if (isHidden(node, style)) return;
  const format = formatOf(node, style, around);
  const isFloated = /left|right/.test(style.float ?? "");
  if (node.name === "br") write("\n", format, output);
  else if (BLOCK.test(style.display ?? "") && !(isFloated && isShort(node))) readBlock(node, style, format, output);
  else {
    const isApart = (side: string) =>
      isFloated || style.display?.startsWith("inline-") || spaceAt(side, style, format) >= WIDE_SPACE;
    if (isApart("left") || abutsAnother(node)) write("\t", around, output);
    for (const child of node.children) readNode(child, format, output);
    if (isApart("right")) write("\t", around, output);
  }
}

/** A tab with no other space beside it is kept, since LibreOffice writes a tab stop so. */
const closeUp = (text: string) => text.replace(/[ \t\r\n\f]+/g, (space) => (/^\t+$/.test(space) ? "\t" : " "));

function write(text: string, format: PageFormat, output: Output): void {
  const last = output.open?.spans.at(-1)?.text;
  // The spaces of the source fall together across tags too. A no-break space does not.
  const shown = !format.keepsBreaks && (last === undefined || last.endsWith(" ")) ? text.replace(/^ /, "") : text;
  if (!shown || (shown === "\t" && !output.open)) return;
  if (!output.open) {
    output.open = { level: format.level, spans: [] };
    output.blocks.push(output.open);
  }
  output.open.spans.push({ ...format, text: shown });
}

function readBlock(element: Element, style: Style, format: PageFormat, output: Output): void {
  const { blocks, styleOf } = output;
  const leaveSpace = (side: string) => {
    output.open = undefined;
    if (spaceAt(side, style, format) >= VISIBLE_SPACE) blocks.push({ spans: [] });
  };
  leaveSpace("top");
  const start = blocks.length;
  const columns = countColumns(style);
  if (columns === 1) for (const child of element.children) readNode(child, format, output);
  else {
    const cells = element.children.flatMap((child) => {
      const cell: Output = { blocks: [], styleOf };
      readNode(child, format, cell);
      return cell.blocks.length > 0 || (isTag(child) && !isHidden(child, styleOf(child))) ? [cell.blocks] : [];
    });
    while (cells.length > 0) blocks.push({ cells: cells.splice(0, columns) });
  }
  const lead = element.name === "li" && firstParagraph(blocks.slice(start));
  // An item that opens with a heading is a whole entry, not a bullet.
  if (lead) lead.listed = !lead.level;
  leaveSpace("bottom");
}

const firstParagraph = (blocks: readonly Block[]): Paragraph | undefined =>
  blocks
    .map((block) => ("cells" in block ? firstParagraph(block.cells.flat()) : block))
    .find((paragraph) => paragraph?.spans.length);

/** How many of an element's children stand side by side. */
function countColumns(style: Style): number {
  const isAcross = style.display === "flex" && !/column/.test(style["flex-direction"] ?? style["flex-flow"] ?? "");
  if (isAcross || style.display === "table-row") return Number.POSITIVE_INFINITY;
  const tracks = (style.display === "grid" && style["grid-template-columns"]) || "";
  const repeats = Number(/^repeat\((\d+)/.exec(tracks)?.[1]);
  return repeats || tracks.replace(/\([^()]*\)/g, "").split(/\s+/).length;
}

const spaceAt = (side: string, style: Style, { size }: PageFormat) =>
  (toPoints(style[`margin-${side}`], size) ?? 0) + (toPoints(style[`padding-${side}`], size) ?? 0);

/** A floated title or date shares its line with what follows. A floated column does not. */
const isShort = ({ children }: Element) =>
  !DomUtils.existsOne(({ name }) => /^(?:p|div|h\d|br|li|tr)$/.test(name), children);

/** "Welder" hard against "2019": a style sheet that was not saved with the page set them apart. */
function abutsAnother(element: Element): boolean {
  const { prev } = element;
  if (!prev || !isTag(prev)) return false;
  const meeting = DomUtils.textContent(prev).slice(-3) + DomUtils.textContent(element).slice(0, 3);
  return /^(?:\p{Ll}{3}(?:\p{Lu}\p{L}{2}|\d[\d/.]{2})|\d{3}\p{Lu}\p{L}{2})$/u.test(meeting);
}
