import type { Random } from "@sincerely/labelling/fitting";
import { plain, type Row, type Span } from "../../corpus/content";

function wrap(text: string, width: number, indent: string): string {
  const lines = [""];
  for (const word of text.split(" ")) {
    const last = lines.at(-1) ?? "";
    if (last.length + word.length >= width && last.trim()) lines.push(indent + word);
    else lines[lines.length - 1] = last ? `${last} ${word}` : word;
  }
  return lines.join("\n");
}

/** As it is typed, or as it comes out when it is copied from a PDF: wrapped, and with no space between cells or sections. */
export function toText(rows: readonly Row[], { pick, chance, between }: Random, isMarkdown: boolean): string {
  const isCopied = !isMarkdown && chance(0.25);
  const width = isCopied || (!isMarkdown && chance(0.25)) ? between(60, 115) : Number.POSITIVE_INFINITY;
  const marker = isMarkdown ? pick(["- ", "* "]) : pick(["- ", "- ", "• ", "• ", "* ", "  - ", "•\t", "o "]);
  const [tab, blank] = [
    isCopied ? " " : pick(["\t", "     ", "    ", " | "]),
    isCopied ? "none" : pick(["spaced", "spaced", "spaced", "spaced", "headings", "all", "none"]),
  ];
  const [hangs, underlines] = [!isCopied && chance(0.7), chance(0.1)];
  const emphasise = ({ text, bold, italic }: Span) =>
    text.trim() && (bold || italic) ? `${bold ? "**" : "*"}${text}${bold ? "**" : "*"}` : text;
  return rows
    .map(({ role, cells, bullet, spaced, scale = 1 }) => {
      const text = cells.map((spans) => (isMarkdown ? spans.map(emphasise).join("") : plain(spans))).join(tab);
      const level = !isMarkdown ? "" : role === "heading" ? "## " : scale > 1.3 ? "# " : scale > 1 ? "### " : "";
      const gap =
        blank === "all" || (blank === "spaced" && spaced) || (blank === "headings" && role === "heading") ? "\n" : "";
      const body =
        role === "item"
          ? wrap((bullet ? marker : "") + text, width, bullet && hangs ? "  " : "")
          : (bullet ? marker : level) + text;
      return gap + body + (role === "heading" && underlines && !isMarkdown ? `\n${"-".repeat(text.length)}` : "");
    })
    .join("\n");
}
