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
