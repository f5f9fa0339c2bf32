import { Document, Packer, Paragraph, Tab, Table, TableBorders, TableCell, TableRow, TextRun } from "docx";
import type { Row } from "../../corpus/content";
import type { Block } from "../layout/entries";
import type { Page, Section } from "../layout/page";

// The text of an A4 page, in twips.
const WIDTH = 9000;

type Part = Paragraph | Table;

const beside = (...cells: [width: number, children: Part[]][]) =>
  new Table({
    borders: TableBorders.NONE,
    columnWidths: cells.map(([width]) => width),
    rows: [
      new TableRow({
        children: cells.map(
          ([size, children]) =>
            new TableCell({ width: { size, type: "dxa" }, children: [...children, new Paragraph("")] }),
        ),
      }),
    ],
  });

export function toDocx({ top, main, side, look }: Page): Promise<Buffer> {
  const rowsOf = (rows: readonly Row[], width: number) =>
    rows.map(({ role, cells, bullet, spaced, scale = 1 }) => {
      const size = Math.round(look.points * scale * 2);
      return new Paragraph({
        children: cells.flatMap((spans, at) => [
          ...(at ? [new TextRun({ children: [new Tab()] })] : []),
          ...spans.map(({ text, bold, italic }) => new TextRun({ text, bold, italics: italic, size, font: look.font })),
        ]),
        tabStops: cells
          .slice(1)
          .map((_, at) => ({ type: "right", position: Math.round((width * (at + 2)) / cells.length) })),
        spacing: { before: (look.rowSpace + (spaced ? look.space : 0)) * look.points * 20 },
        ...(bullet && { bullet: { level: 0 } }),
        ...(role === "heading" && look.centred && { outlineLevel: 0 }),
      });
    });
  const blockOf = ({ rows, margin }: Block, width: number): Part[] => {
    if (!margin) return rowsOf(rows, width);
    const cells = [0.25, 0.75].map((share, at): [number, Part[]] => [
      width * share,
      rowsOf(at ? rows : margin, width * share - 250),
    ]);
    return [beside(...(look.marginSide === "left" ? cells : cells.reverse()))];
  };
  const sectionsOf = (sections: readonly Section[], width: number) =>
    sections.flatMap(({ heading, blocks }) => [
      ...rowsOf(heading ? [heading] : [], width),
      ...blocks.flatMap((block) => blockOf(block, width)),
    ]);
  const columns = () =>
    [side, main].map((sections, at): [number, Part[]] => [at ? 6000 : 3000, sectionsOf(sections, at ? 5600 : 2600)]);
  const body =
    side.length === 0 ? sectionsOf(main, WIDTH) : [beside(...(look.sideFirst ? columns() : columns().reverse()))];
  return Packer.toBuffer(new Document({ sections: [{ children: [...rowsOf(top, WIDTH), ...body] }] }));
}
