import type { Row, Span } from "../../corpus/content";
import type { Block } from "../layout/entries";
import type { Page, Section } from "../layout/page";

const spanOf = ({ text, bold, italic }: Span) => {
  const safe = text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  return bold ? `<b>${safe}</b>` : italic ? `<i>${safe}</i>` : safe;
};

function rowOf({ role, cells, bullet, spaced, scale = 1 }: Row): string {
  const inner =
    cells.length > 1
      ? cells.map((spans) => `<span>${spans.map(spanOf).join("")}</span>`).join(" ")
      : cells.flat().map(spanOf).join("");
  const style = `class="${spaced ? "spaced" : ""} ${cells.length > 1 ? "cells" : ""} ${role}" style="font-size:${scale}em"`;
  return bullet ? `<ul><li ${style}>${inner}</li></ul>` : `<p ${style}>${inner}</p>`;
}

const rowsOf = (rows: readonly Row[]) => rows.map(rowOf).join("");
const beside = (...cells: [width: string, html: string][]) =>
  `<div class="beside">${cells.map(([width, html]) => `<div style="flex:${width}">${html}</div>`).join("")}</div>`;

/** For a browser to print. */
export function toHtml({ top, main, side, look }: Page): string {
  function blockOf({ rows, margin }: Block): string {
    if (!margin) return rowsOf(rows);
    const cells: [string, string][] = [
      ["0 0 20%", rowsOf(margin.map((row, at) => ({ ...row, spaced: at === 0 })))],
      ["1", rowsOf(rows)],
    ];
    return beside(...(look.marginSide === "left" ? cells : cells.reverse()));
  }
  function sectionOf({ heading, blocks }: Section): string {
    const [head, body] = [heading ? rowOf(heading) : "", blocks.map(blockOf).join("")];
    return look.headingsBeside && side.length === 0
      ? beside(["0 0 22%", head], ["1", `<p class="spaced"></p>${body}`])
      : head + body;
  }
  const columns: [string, string][] = [
    ["0 0 30%", side.map(sectionOf).join("")],
    ["1", main.map(sectionOf).join("")],
  ];
  const marker = look.marker ? `"${look.marker} "` : "disc";
  return `<!doctype html><meta charset="utf-8"><html lang="en"><style>
    @page { margin: 16mm } * { margin: 0; min-width: 0 }
    body { font: ${look.points}pt/${look.leading} "${look.font}" }
    p, li { padding-top: ${look.rowSpace}em } .spaced { padding-top: ${look.space + look.rowSpace}em }
    ul { padding-left: 1.4em; list-style: ${marker} } .item { text-align: ${look.justified ? "justify" : "left"} }
    .cells { display: flex; justify-content: space-between; gap: 2em } .beside { display: flex; gap: 2em }
    .top { text-align: ${look.centred && side.length === 0 ? "center" : "left"} }
    </style>${rowsOf(top)}${side.length > 0 ? beside(...(look.sideFirst ? columns : columns.reverse())) : columns[1]?.[1]}`;
}
