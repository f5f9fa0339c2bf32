import { UserError } from "@sincerely/core";

export const MEGABYTE = 1024 * 1024;

export const MAX_RESUME_BYTES = 10 * MEGABYTE;
export const MAX_PAGES = 30;
export const MAX_UNZIPPED_BYTES = 50 * MEGABYTE;
/** Thirty pages from Word are about 2 MB of XML, and a parsed tree takes some thirty times its size. */
export const MAX_XML_BYTES = 8 * MEGABYTE;
/** Of a web page, or runs and paragraphs of Rich Text. A saved job board has some thousands. */
export const MAX_ELEMENTS = 100_000;
// Browsers stop nesting at about this depth too.
const MAX_DEPTH = 500;

export const tooComplex = () =>
  new UserError("too-large", "This file's layout has too many parts to read. Save it as a PDF, or paste the text.");

/** Refuses elements, groups or tables that nest deeper than any editor writes them. */
export function assertDepth(depth: number): void {
  if (depth > MAX_DEPTH) throw tooComplex();
}
