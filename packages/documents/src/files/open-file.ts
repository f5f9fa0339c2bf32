import { isUserError, UserError } from "@sincerely/core";
import type { Line } from "../lines/line";
import { type Flow, plainParagraphs } from "./flow/flow";
import { flowLines } from "./flow/flow-lines";
import type { Tally } from "./formats/archive";
import { tooComplex } from "./formats/limits";
import { sniffFormat } from "./sniff";
import { openText } from "./web-page";

/** Plain text as it is, and any other format as its lines. A web page is left to the caller, who may want its data. */
export type Content = { text: string } | { lines: Line[] } | { html: string };

// A Word file may hold another, as when several are merged.
const DEEPEST_CHUNK = 3;

/** What a file holds, whatever it is called. Each format's reader is loaded when it is first needed. */
export async function openFile(bytes: Uint8Array): Promise<Content> {
  const format = await sniffFormat(bytes);
  if (format === "pdf") return { lines: await (await import("./pdf/read-pdf")).readPdf(bytes) };
  if (format === "text") {
    const { text, html } = await orBroken(() => openText(bytes));
    return html === undefined ? { text } : { html };
  }
  const lines = flowLines(await orBroken(() => readFlow(bytes, format, { unpacked: 0 }, 0)));
  if (lines.length > 0) return { lines };
  throw new UserError(
    "empty",
    "This document has no text in it. If it holds a picture of the page, paste the text instead.",
  );
}

/** The lines that a browser shows of a web page. */
export async function pageLines(html: string): Promise<Line[]> {
  const lines = flowLines(await orBroken(() => readPage(html)));
  if (lines.length > 0) return lines;
  throw new UserError(
    "empty",
    "This web page has no text in it: its scripts may load the text later. Open it in a browser, and paste the text.",
  );
}

async function readFlow(bytes: Uint8Array, format: "zip" | "rtf", tally: Tally, depth: number): Promise<Flow> {
  if (format === "rtf") return (await import("./rtf/read-rtf")).readRtf(bytes);
  const archive = (await import("./formats/archive")).openArchive(bytes, tally);
  if (archive.names.some((name) => name.startsWith("word/document")))
    return (await import("./docx/read-docx")).readDocx(archive, (chunk) => readChunk(chunk, tally, depth + 1));
  const flow = (await import("./odt/read-odt")).readOdt(archive);
  if (flow) return flow;
  throw new UserError(
    "archive-file",
    "This is a zip archive, a spreadsheet or a Pages file, not a Word or OpenDocument text. Export the document as .docx or PDF, or paste the text.",
  );
}

async function readChunk(bytes: Uint8Array, tally: Tally, depth: number): Promise<Flow> {
  if (depth > DEEPEST_CHUNK) throw tooComplex();
  const format = await sniffFormat(bytes);
  if (format === "pdf") throw new TypeError("Word cannot show a PDF as part of a document.");
  if (format !== "text") return readFlow(bytes, format, tally, depth);
  const { text, html } = await openText(bytes);
  return html === undefined ? { body: plainParagraphs(text) } : readPage(html);
}

async function readPage(html: string): Promise<Flow> {
  const [{ parsePage }, { readHtml }] = await Promise.all([import("./html/parse-page"), import("./html/read-html")]);
  return readHtml(parsePage(html));
}

async function orBroken<Result>(read: () => Promise<Result>): Promise<Result> {
  try {
    return await read();
  } catch (error) {
    if (isUserError(error)) throw error;
    throw new UserError("broken-file", "This document is damaged or cut short. Save it again, or paste the text.");
  }
}
