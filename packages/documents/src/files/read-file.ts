import { normalizeText, type Resume, UserError } from "@sincerely/core";
import { unwrap } from "../lines/join";
import { assertLength } from "../lines/limits";
import type { Line } from "../lines/line";
import { readTextLines } from "../lines/text-lines";
import { resumeFromLines } from "../resume/from-lines";
import { parseResume } from "../resume/parse-resume";
import { type Content, openFile, pageLines } from "./open-file";

// "Company: Ironvale" starts a line of its own, even under one that reached the margin.
const LABELLED = /^\p{Lu}\p{L}+(?: \p{L}+)?: /u;

/** Reads a resume from a PDF, DOCX, ODT, RTF, HTML, text, Markdown or JSON Resume file, whatever the file is called. */
export const readResumeFile = async (bytes: Uint8Array): Promise<Resume> => resumeOf(await openFile(bytes));

/** A resume with the plain text that it was read from, to hold the one against the other. */
export async function readResumeWithSource(bytes: Uint8Array): Promise<{ resume: Resume; source: string }> {
  const content = await openFile(bytes);
  return { resume: await resumeOf(content), source: await textOf(content) };
}

const resumeOf = async (content: Content) =>
  "text" in content ? parseResume(content.text) : resumeFromLines(await linesOf(content));

/** The lines of a file in any of those formats. */
export async function readDocumentLines(bytes: Uint8Array): Promise<Line[]> {
  const content = await openFile(bytes);
  return "text" in content ? readTextLines(content.text) : linesOf(content);
}

/** The plain text of a file in any of those formats, with a blank line between paragraphs. */
export const readDocumentText = async (bytes: Uint8Array): Promise<string> => textOf(await openFile(bytes));

/** `markOf` gives what goes before a line that is no bullet. */
export async function textOf(content: Content, markOf: (line: Line) => string = () => ""): Promise<string> {
  const text = "text" in content ? content.text : writeParagraphs(await linesOf(content), markOf);
  assertLength(text.length);
  if (!text.trim())
    throw new UserError("empty", "This file has no text in it. Choose another file, or paste the text.");
  return text;
}

const linesOf = async (content: Exclude<Content, { text: string }>) =>
  "html" in content ? pageLines(content.html) : content.lines;

function writeParagraphs(lines: readonly Line[], markOf: (line: Line) => string): string {
  const paragraphs = unwrap(
    lines,
    (above, line) =>
      above.full && !line.gap && !line.startsColumn && above.size === line.size && !LABELLED.test(line.text),
  );
  const written = paragraphs.map((line, index) => {
    const { text, bullet, gap } = line;
    const inList = bullet && paragraphs[index - 1]?.bullet;
    return `${gap && !inList ? "\n" : ""}${bullet ? "- " : markOf(line)}${text}`;
  });
  return normalizeText(written.join("\n")).trim();
}
