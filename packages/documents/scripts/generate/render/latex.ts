import type { Row, Span } from "../../corpus/content";
import type { Block } from "../layout/entries";
import type { Page } from "../layout/page";

const escaped = (text: string) =>
  text
    .replace(/[^\x20-\x7EÀ-ÿ–—’£]|[\\^~]/g, " ")
    .replace(/[&%$#_{}]/g, "\\$&")
    .replace(/[[\]]/g, "{$&}");
const spanOf = ({ text, bold, italic }: Span) =>
  `\\${bold ? "textbf" : italic ? "textit" : "textrm"}{${escaped(text)}}`;
const lineOf = ({ cells }: Row) => cells.map((spans) => spans.map(spanOf).join("")).join("\\quad\\hfill ");
const rowsOf = (rows: readonly Row[]) =>
  rows
    .map((row) => (row.bullet ? `\\begin{itemize}\\item ${lineOf(row)}\\end{itemize}` : `${lineOf(row)}\\par`))
    .join("\n");
const blockOf = ({ rows, margin }: Block) =>
  margin
    ? `\\item[{\\parbox[t]{\\cvlabelwidth}{\\raggedright ${rowsOf(margin)}}}] ${rowsOf(rows)}`
    : `\\item[] ${rowsOf(rows)}`;

/** With the currvita package, which has one column and sets the headings its own way. */
export function toLatex({ top, main, side, look }: Page): string {
  const sections = [...side, ...main].map(
    ({ heading, blocks }) =>
      `\\begin{cvlist}{${heading ? lineOf(heading) : ""}}${blocks.map(blockOf).join("\n")}\\end{cvlist}`,
  );
  return `\\documentclass[${Math.max(look.points, 10)}pt]{article}
\\usepackage[NoDate]{currvita}\\usepackage[scale=0.8]{geometry}\\usepackage[T1]{fontenc}\\usepackage{lmodern}
${look.centred ? "\\renewcommand*{\\cvlistheadingfont}{\\large\\scshape}" : ""}\\setlength{\\parindent}{0pt}
\\begin{document}
${top.map((row) => `{\\${(row.scale ?? 1) > 1.3 ? "Huge" : "normalsize"} ${lineOf(row)}\\par}`).join("\n")}
\\begin{cv}{}${sections.join("\n")}\\end{cv}
\\end{document}`;
}
