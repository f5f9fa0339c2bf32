import { zipSync } from "fflate";

const NAMESPACES = ["office", "text", "style", "fo", "table", "xlink", "svg"]
  .map((prefix) => `xmlns:${prefix}="${prefix}"`)
  .join(" ");

export const odtPart = (xml: string) =>
  `<office:document ${NAMESPACES} xmlns:draw="urn:oasis:names:tc:opendocument:xmlns:drawing:1.0">${xml}</office:document>`;

/** The smallest OpenDocument text with this body, and any other parts by their paths. */
export function makeOdt(body: string, parts: Record<string, string> = {}) {
  const all = Object.entries({
    mimetype: "application/vnd.oasis.opendocument.text",
    "content.xml": odtPart(`<office:body><office:text>${body}</office:text></office:body>`),
    ...parts,
  });
  const files = Object.fromEntries(all.map(([name, part]) => [name, Buffer.from(part)]));
  return zipSync(files, { level: 0, mtime: "2020-01-01" });
}
