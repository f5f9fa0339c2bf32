import { normalizeText, type Resume, UserError } from "@sincerely/core";
import { unwrap } from "../lines/join";
import { assertLength } from "../lines/limits";
import type { Line } from "../lines/line";
import { readTextLines } from "../lines/text-lines";
import { resumeFromLines } from "../resume/from-lines";
import { parseResume } from "../resume/parse-resume";
import { decodeText } from "./decode-text";
import { sniffFormat } from "./sniff";

/** Reads a resume from a PDF, DOCX, text, Markdown or JSON Resume file, whatever the file is called. */
export async function readResumeFile(bytes: Uint8Array): Promise<Resume> {
  const format = await sniffFormat(bytes);
  return format === "text" ? parseResume(decodeText(bytes)) : resumeFromLines(await readLines(bytes, format));
}

/** The plain text of a text, PDF or DOCX file, with a blank line between paragraphs. */
export async function readDocumentText(bytes: Uint8Array): Promise<string> {
  const format = await sniffFormat(bytes);
  const text = format === "text" ? decodeText(bytes) : writeParagraphs(await readLines(bytes, format));
  assertLength(text.length);
  if (!text.trim())
    throw new UserError("empty", "This file has no text in it. Choose another file, or paste the text.");
  return text;
}

/** The lines of a file in any format. */
export async function readDocumentLines(bytes: Uint8Array): Promise<Line[]> {
  const format = await sniffFormat(bytes);
  return format === "text" ? readTextLines(decodeText(bytes)) : readLines(bytes, format);
}

async function readLines(bytes: Uint8Array, format: "pdf" | "zip"): Promise<Line[]> {
  const lines =
    format === "pdf"
      ? await (await import("./pdf/read-pdf")).readPdf(bytes)
      : (await import("./docx/read-docx")).readDocx(bytes);
  assertLength(lines.reduce((total, { text }) => total + text.length, 0));
  return lines;
}

function writeParagraphs(lines: readonly Line[]): string {
  const paragraphs = unwrap(
    lines,
    (above, line) => !line.startsColumn && above.full && !line.gap && above.size === line.size,
  );
  const written = paragraphs.map(({ text, bullet, gap }, index) => {
    const inList = bullet && paragraphs[index - 1]?.bullet;
    return `${gap && !inList ? "\n" : ""}${bullet ? "- " : ""}${text}`;
  });
  return normalizeText(written.join("\n")).trim();
}
