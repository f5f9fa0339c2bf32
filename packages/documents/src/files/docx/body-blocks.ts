import type { Element } from "@xmldom/xmldom";
import { linkOfField, symbolOfField } from "../flow/field-code";
import type { Block, Format, Span } from "../flow/flow";
import { attribute, childrenOf, find } from "../formats/xml";
import { isOn, type Styles } from "./formatting";

/** What a part refers to by id: the addresses of its links, and the files set into it. */
export type Part = { styles: Styles; links: Map<string, string>; chunks: Map<string, Block[]> };
/** `fields` holds the code of each field that is open, the innermost last. */
type Content = { spans: Span[]; boxes: Element[]; fields: string[] };

// `Fallback` repeats a text box for old readers; the others hold deleted text or settings.
const SKIPPED = new Set(["Fallback", "del", "moveFrom", "pPr", "rPr", "sdtPr"]);
const CHARACTERS = new Map(Object.entries({ tab: "\t", ptab: "\t", br: "\n", cr: "\n", noBreakHyphen: "-" }));

/** Without a template's content controls that still show their prompt. */
const shownChildren = (element: Element | undefined) =>
  childrenOf(element).filter(
    (child) =>
      !SKIPPED.has(child.localName ?? "") &&
      !(child.localName === "sdt" && isOn(find(child, "sdtPr", "showingPlcHdr"))),
  );

/** The paragraphs and rows of a body, header, cell or text box. */
export function readBlocks(container: Element | undefined, part: Part): Block[] {
  return shownChildren(container).flatMap((child): Block[] => {
    if (child.localName === "p") return readParagraph(child, part);
    if (child.localName === "tr") return [{ cells: shownChildren(child).map((cell) => readBlocks(cell, part)) }];
    if (child.localName !== "altChunk") return readBlocks(child, part);
    const id = attribute(child, "id") ?? "";
    const chunk = part.chunks.get(id) ?? [];
    // Once only, or a small file could repeat it without bound.
    part.chunks.delete(id);
    return chunk;
  });
}

function readParagraph(paragraph: Element, part: Part): Block[] {
  const format = part.styles.ofParagraph(paragraph);
  const content: Content = { spans: [], boxes: [], fields: [] };
  collect(paragraph, format, content, part);
  return [{ ...format, spans: content.spans }, ...content.boxes.flatMap((box) => readBlocks(box, part))];
}

function collect(element: Element, format: Format, content: Content, part: Part): void {
  const { spans, boxes, fields } = content;
  const add = (span: Span | undefined) =>
    span && spans.push({ ...format, link: format.link ?? linkOfField(fields.at(-1) ?? ""), ...span });
  for (const child of shownChildren(element)) {
    const name = child.localName ?? "";
    const descend = (own: Format) => collect(child, { ...format, ...own }, content, part);
    const text = name === "t" ? child.textContent?.replace(/[\r\n]/g, " ") : CHARACTERS.get(name);
    if (text) add({ text });
    else if (name === "sym") add(readSymbol(child));
    else if (name === "txbxContent") boxes.push(child);
    else if (name === "instrText") fields.push(`${fields.pop() ?? ""}${child.textContent}`);
    else if (name === "fldChar" && attribute(child, "fldCharType") === "begin") fields.push("");
    else if (name === "fldChar" && attribute(child, "fldCharType") === "end") add(symbolOfField(fields.pop() ?? ""));
    else if (name === "fldSimple") descend({ link: linkOfField(attribute(child, "instr") ?? "") });
    else if (name === "hyperlink") descend({ link: part.links.get(attribute(child, "id") ?? "") });
    else descend(name === "r" ? part.styles.ofRun(child) : {});
  }
}

const readSymbol = (symbol: Element): Span => ({
  text: String.fromCharCode(Number.parseInt(attribute(symbol, "char") ?? "", 16)),
  font: attribute(symbol, "font"),
});
