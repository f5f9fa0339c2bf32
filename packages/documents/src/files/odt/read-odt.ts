import { UserError } from "@sincerely/core";
import type { Element } from "@xmldom/xmldom";
import type { Block, Flow, Format, Span } from "../flow/flow";
import type { Archive } from "../formats/archive";
import { attribute, childrenOf, find, isElement, parseXml } from "../formats/xml";
import { readStyles, type Styles } from "./styles";

const MANIFEST = "META-INF/manifest.xml";
// Deleted text, comments, a template's prompts, the stored number of a list item and the descriptions of pictures.
const SKIPPED = new Set(
  "tracked-changes annotation note placeholder hidden-text number title desc binary-data".split(" "),
);
// Three spaces already set cells apart, and a file may ask for any number.
const MOST_SPACES = 3;

/** An OpenDocument text, or nothing if the archive is a spreadsheet or a drawing. */
export function readOdt(archive: Archive): Flow | undefined {
  const parts = archive.unpack((name) => ["content.xml", "styles.xml", MANIFEST].includes(name));
  if (childrenOf(parseXml(parts.get(MANIFEST))).some((entry) => find(entry, "encryption-data"))) {
    throw new UserError(
      "locked-file",
      "This OpenDocument file is locked with a password. Save a copy without one, or paste the text.",
    );
  }
  const [content, shared] = [parseXml(parts.get("content.xml")), parseXml(parts.get("styles.xml"))];
  const text = find(content, "body", "text");
  if (!text) return undefined;
  const stylesOf = (part: Element | undefined) => readStyles(find(shared, "styles"), find(part, "automatic-styles"));
  const pageStyles = stylesOf(shared);
  const margins = childrenOf(find(shared, "master-styles")).flatMap(childrenOf);
  const readMargin = (kind: string) =>
    margins.flatMap((margin) => (margin.localName?.startsWith(kind) ? readBlock(margin, pageStyles) : []));
  return { body: readBlock(text, stylesOf(content)), header: readMargin("header"), footer: readMargin("footer") };
}

const isSkipped = (element: Element) =>
  // A field of the text namespace may be called `title` too, and shows the document's.
  (SKIPPED.has(element.localName ?? "") && element.tagName !== "text:title") ||
  /^(?:none|false)$/.test(attribute(element, "display") ?? "");

function readBlock(element: Element, styles: Styles): Block[] {
  if (isSkipped(element)) return [];
  if (element.localName === "p" || element.localName === "h") return readParagraph(element, styles);
  const children = childrenOf(element).map((child) => readBlock(child, styles));
  if (element.localName === "table-row") return [{ cells: children }];
  const blocks = children.flat();
  const [first] = blocks;
  // Headings stand in a list for its numbering, which mostly shows nothing.
  if (element.localName === "list-item" && first && "spans" in first) first.listed = !first.level;
  return blocks;
}

function readParagraph(paragraph: Element, styles: Styles): Block[] {
  const spans: Span[] = [];
  const drawings: Element[] = [];
  const collect = (element: Element, format: Format) => {
    const add = (text: string) => spans.push({ ...format, text });
    for (const child of Array.from(element.childNodes)) {
      if (child.nodeType === child.TEXT_NODE) add(child.nodeValue?.replace(/[ \t\r\n]+/g, " ") ?? "");
      if (!isElement(child) || isSkipped(child)) continue;
      if (child.namespaceURI?.includes(":drawing:")) drawings.push(child);
      else if (child.localName === "tab") add("\t");
      else if (child.localName === "line-break") add("\n");
      else if (child.localName === "s") add(" ".repeat(Math.min(Number(attribute(child, "c") ?? 1), MOST_SPACES)));
      else if (child.localName === "a") collect(child, { ...format, link: attribute(child, "href") });
      else collect(child, child.localName === "span" ? styles(child, format) : format);
    }
  };
  const level = Number(attribute(paragraph, "outline-level")) || 1;
  const format = { ...styles(paragraph, {}), ...(paragraph.localName === "h" && { level }) };
  collect(paragraph, format);
  return [{ ...format, spans }, ...drawings.flatMap((drawing) => readBlock(drawing, styles))];
}
