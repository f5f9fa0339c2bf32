import { buffer } from "node:stream/consumers";
import PDFDocument from "pdfkit";

export function makePdf(draw: (pdf: PDFKit.PDFDocument) => void, options: PDFKit.PDFDocumentOptions = {}) {
  const pdf = new PDFDocument({ margin: 20, info: { CreationDate: new Date(0) }, ...options });
  draw(pdf);
  pdf.end();
  return buffer(pdf);
}

/** Writes lines down a column. "# " marks a heading, and text after a tab is set at the right edge. */
export function column(pdf: PDFKit.PDFDocument, [x, top, width]: [number, number, number], lines: string[]) {
  pdf.y = top;
  for (const line of lines) {
    const [text = "", aside] = line.replace(/^# /, "").split("\t");
    const isHeading = line.startsWith("# ");
    const y = pdf.y + (isHeading ? 10 : 0);
    pdf.font(isHeading ? "Helvetica-Bold" : "Helvetica").fontSize(isHeading ? 13 : 10);
    if (aside) pdf.text(aside, x, y, { width, align: "right" });
    pdf.text(text, x, y, { width });
  }
}

/** Lines in a Japanese font that is only named, as is its character map. */
export function makeJapanesePdf(lines: string[]) {
  return makePdf((pdf) => {
    const add = (dictionary: object) => {
      const reference = pdf.ref(dictionary);
      reference.end(undefined);
      return reference;
    };
    const font = { Type: "Font", BaseFont: "HeiseiMin-W3" };
    const glyphs = add({
      ...font,
      Subtype: "CIDFontType0",
      DW: 500,
      CIDSystemInfo: { Registry: Buffer.from("Adobe"), Ordering: Buffer.from("Japan1"), Supplement: 2 },
      FontDescriptor: add({ Type: "FontDescriptor", FontName: font.BaseFont, Flags: 6 }),
    });
    pdf.page.fonts.J = add({ ...font, Subtype: "Type0", Encoding: "UniJIS-UCS2-H", DescendantFonts: [glyphs] });
    for (const [index, line] of lines.entries()) {
      const codes = Buffer.from(line, "utf16le").swap16().toString("hex");
      pdf.addContent(`BT /J 6 Tf 1 0 0 -1 20 ${40 + index * 8} Tm <${codes}> Tj ET`);
    }
  });
}
