import type { Line } from "../../lines/line";
import { openFile, pageLines } from "../open-file";

export async function linesIn(file: Uint8Array | string): Promise<Line[]> {
  const content = await openFile(typeof file === "string" ? Buffer.from(file) : file);
  if ("text" in content) throw new Error("The file was taken for plain text.");
  return "html" in content ? pageLines(content.html) : content.lines;
}

/** A file's lines with their hints written in: `#` for each heading level, `- ` for a bullet, `<face>` at a change. */
export const shown = async (file: Uint8Array | string): Promise<string[]> =>
  (await linesIn(file)).map(({ text, faces, level, bullet }) => {
    const marked = faces.reduceRight(
      (all, { start, face }, at) => (face || at > 0 ? `${all.slice(0, start)}<${face}>${all.slice(start)}` : all),
      text,
    );
    return `${level ? `${"#".repeat(level)} ` : ""}${bullet ? "- " : ""}${marked}`;
  });
