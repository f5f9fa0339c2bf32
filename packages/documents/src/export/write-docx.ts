import { BorderStyle, Document, Footer, LevelFormat, Packer, PageNumber, Paragraph, TextRun } from "docx";
import { type Block, BULLET_INDENT, type Layout, MARGINS, PAGE_SIZES, RULE, TEXT_STYLES } from "./page";

// Every word processor has it or a twin of it, with Vietnamese, Greek and Cyrillic.
const FONT = "Times New Roman";
// It is smaller than the PDF's font at the same size.
const SIZE_GAIN = 1;
// In 240ths of a line.
const LINE_SPACING = 252;
const BULLETS = "bullets";
const STARTS_RIGHT_TO_LEFT = /^\P{L}*[\p{Script=Arabic}\p{Script=Hebrew}]/u;

const twips = (points: number) => Math.round(points * 20);

export function writeDocx({ title, author, language, paper, blocks }: Layout): Promise<Uint8Array> {
  const { width, height } = PAGE_SIZES[paper];
  const { top, bottom, left, right } = MARGINS;
  const indent = { left: twips(BULLET_INDENT.text), hanging: twips(BULLET_INDENT.text - BULLET_INDENT.marker) };
  const pageNumber = new TextRun({ ...runStyle("small"), children: [PageNumber.CURRENT] });
  const document = new Document({
    title,
    creator: author ?? " ",
    lastModifiedBy: author ?? " ",
    styles: { default: { document: { run: { ...runStyle("body"), font: FONT, language: { value: language } } } } },
    numbering: {
      config: [
        {
          reference: BULLETS,
          levels: [{ level: 0, format: LevelFormat.BULLET, text: "•", style: { paragraph: { indent } } }],
        },
      ],
    },
    sections: [
      {
        properties: {
          // Leaves the first page without a number.
          titlePage: true,
          page: {
            size: { width: twips(width), height: twips(height) },
            margin: { top: twips(top), bottom: twips(bottom), left: twips(left), right: twips(right) },
          },
        },
        footers: {
          default: new Footer({ children: [new Paragraph({ alignment: "center", children: [pageNumber] })] }),
        },
        children: blocks.map(toParagraph),
      },
    ],
  });
  return Packer.toBuffer(document);
}

function toParagraph({ text, style, spaceBefore, bullet, ruleBelow, keepWithNext }: Block): Paragraph {
  const rightToLeft = STARTS_RIGHT_TO_LEFT.test(text) || undefined;
  // A border's size is in eighths of a point.
  const rule = { style: BorderStyle.SINGLE, size: RULE.width * 8, color: RULE.color, space: RULE.gap };
  return new Paragraph({
    children: [new TextRun({ ...runStyle(style), text, rightToLeft })],
    spacing: { before: twips(spaceBefore), line: LINE_SPACING, lineRule: "auto" },
    keepNext: keepWithNext,
    widowControl: true,
    bidirectional: rightToLeft,
    ...(bullet && { numbering: { reference: BULLETS, level: 0 } }),
    ...(ruleBelow && { border: { bottom: rule } }),
  });
}

function runStyle(style: Block["style"]) {
  const { size, bold, color } = TEXT_STYLES[style];
  // In half points.
  return { size: (size + SIZE_GAIN) * 2, bold, color };
}
