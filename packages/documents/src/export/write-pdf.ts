import { buffer } from "node:stream/consumers";
import PdfDocument from "pdfkit";
import {
  type Block,
  BULLET_INDENT,
  type Layout,
  MARGINS,
  PAGE_SIZES,
  RULE,
  readFonts,
  requireGlyphs,
  TEXT_STYLES,
} from "./page";

type Pdf = PDFKit.PDFDocument;

// A run of blocks up to this share of a page moves whole to the next one. A longer one would leave a hole, so it splits.
const MAX_KEPT_SHARE = 0.4;
// pdfkit takes quadratic time over text that it cannot break, so such a stretch is given a zero-width space.
const UNBROKEN = /(?:(?!\p{L} \p{L}).){200}/gu;

/** Without invisible characters, which the font need not have, and with somewhere to break each line. */
const settable = (text: string) =>
  text
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    .replace(/\s{3,}/g, "  ")
    .replace(UNBROKEN, "$&\u200B");

export async function writePdf({ title, author, language, paper, blocks }: Layout): Promise<Uint8Array> {
  const fonts = await readFonts();
  const visible = blocks.map((block) => ({ ...block, text: settable(block.text) }));
  requireGlyphs(fonts.regular, visible.map(({ text }) => text).join(""));

  const pdf = new PdfDocument({
    size: [PAGE_SIZES[paper].width, PAGE_SIZES[paper].height],
    margins: MARGINS,
    // Otherwise pdfkit loads Helvetica from its own folder, which a bundle does not have.
    font: "",
    info: { Title: title, ...(author && { Author: author }) },
    displayTitle: true,
    lang: language,
    bufferPages: true,
  });
  pdf.registerFont("regular", fonts.regular).registerFont("bold", fonts.bold);
  for (const run of keptTogether(visible)) drawRun(pdf, run);
  numberPages(pdf);
  pdf.end();
  return buffer(pdf);
}

function keptTogether(blocks: Block[]): Block[][] {
  const runs: Block[][] = [];
  for (const block of blocks) {
    const run = runs.at(-1);
    if (run?.at(-1)?.keepWithNext) run.push(block);
    else runs.push([block]);
  }
  return runs;
}

function drawRun(pdf: Pdf, run: Block[]): void {
  const height = run.reduce((sum, block) => sum + heightOf(pdf, block), 0);
  const maxHeight = pdf.page.height * MAX_KEPT_SHARE;
  const [first, ...rest] = run;
  if (first && rest.length > 0 && height > maxHeight) {
    // What must not part is at the end, as the signature is.
    const tail = rest.length > 1 && heightOf(pdf, first) > height - maxHeight ? [rest] : rest.map((block) => [block]);
    for (const part of [[first], ...tail]) drawRun(pdf, part);
    return;
  }
  if (pdf.y + Math.min(height, maxHeight) > pdf.page.maxY()) pdf.addPage();
  for (const block of run) draw(pdf, block);
}

function heightOf(pdf: Pdf, block: Block): number {
  const { width } = columnOf(pdf, block);
  return block.spaceBefore + setStyle(pdf, block.style).heightOfString(block.text, { width });
}

function draw(pdf: Pdf, block: Block): void {
  const { left, width } = columnOf(pdf, block);
  const top = pdf.y === MARGINS.top ? pdf.y : pdf.y + block.spaceBefore;
  setStyle(pdf, block.style);
  if (block.bullet) pdf.text("•", MARGINS.left + BULLET_INDENT.marker, top, { lineBreak: false });
  pdf.text(block.text, left, top, { width });
  if (block.ruleBelow) {
    pdf.y += RULE.gap;
    pdf.moveTo(left, pdf.y).lineTo(left + width, pdf.y);
    pdf.lineWidth(RULE.width).stroke(RULE.color);
  }
}

function columnOf(pdf: Pdf, { bullet }: Block) {
  const left = MARGINS.left + (bullet ? BULLET_INDENT.text : 0);
  return { left, width: pdf.page.width - MARGINS.right - left };
}

function setStyle(pdf: Pdf, style: Block["style"]): Pdf {
  const { bold, size, color } = TEXT_STYLES[style];
  return pdf.font(bold ? "bold" : "regular", size).fillColor(color);
}

/** A letter's first page has no number. */
function numberPages(pdf: Pdf): void {
  for (let index = 1; index < pdf.bufferedPageRange().count; index++) {
    pdf.switchToPage(index);
    const number = String(index + 1);
    const left = (pdf.page.width - setStyle(pdf, "small").widthOfString(number)) / 2;
    pdf.text(number, left, pdf.page.height - MARGINS.bottom * 0.75, { lineBreak: false });
  }
}
