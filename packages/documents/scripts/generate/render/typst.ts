import type { Row, Span } from "../../corpus/content";
import type { Block } from "../layout/entries";
import type { Page, Section } from "../layout/page";

const spanOf = ({ text, bold, italic }: Span) =>
  `#text(weight: ${bold ? 700 : 400}, style: "${italic ? "italic" : "normal"}", ${JSON.stringify(text)})`;
const grid = (widths: string, cells: readonly string[]) =>
  `#grid(columns: (${widths}), gutter: 1.6em, ${cells.map((cell) => `[${cell}]`).join(", ")})\n`;

export function toTypst({ top, main, side, look }: Page): string {
  function rowOf({ cells, bullet, spaced, scale = 1 }: Row): string {
    const inner = cells.map((spans) => spans.map(spanOf).join("")).join("#h(2em)#h(1fr)");
    return `#block(width: 100%, above: ${look.leading - 0.6 + look.rowSpace + (spaced ? look.space : 0)}em, below: 0em, text(size: ${scale}em)[${bullet ? `#list[${inner}]` : inner}])\n`;
  }
  const rowsOf = (rows: readonly Row[]) => rows.map(rowOf).join("");
  const blockOf = ({ rows, margin }: Block) =>
    !margin
      ? rowsOf(rows)
      : look.marginSide === "left"
        ? grid("20%, 1fr", [rowsOf(margin), rowsOf(rows)])
        : grid("1fr, 24%", [rowsOf(rows), `#align(right)[${rowsOf(margin)}]`]);
  const sectionsOf = (sections: readonly Section[]) =>
    sections.map(({ heading, blocks }) => (heading ? rowOf(heading) : "") + blocks.map(blockOf).join("")).join("");
  const [narrow, wide] = [sectionsOf(side), sectionsOf(main)];
  return `#set page(margin: 18mm, numbering: ${look.centred ? '"1 / 1"' : "none"})
#set text(font: "${look.font}", size: ${look.points}pt, hyphenate: ${look.justified})
#set par(leading: ${look.leading - 0.6}em, justify: ${look.justified})
#set list(marker: "${look.marker || "‣"}")
${rowsOf(top)}${side.length === 0 ? wide : look.sideFirst ? grid("30%, 1fr", [narrow, wide]) : grid("1fr, 32%", [wide, narrow])}`;
}
