import { dirname } from "node:path";
import { isUserError, UserError } from "@sincerely/core";
import { getResolvedPDFJS } from "unpdf";
import type { PDFPageProxy } from "unpdf/pdfjs";
import { closeLetterSpacing } from "../../lines/letter-spacing";
import { assertLength } from "../../lines/limits";
import type { Line } from "../../lines/line";
import { MAX_PAGES } from "../formats/limits";
import { withDrawnBullets } from "./drawn-bullets";
import { type Fragment, joinScraps } from "./fragments";
import { toLines } from "./page-lines";

// A scanner may stamp a page number or its own name on the picture.
const FEWEST_LETTERS = 30;

// Got this way, `require` is out of a bundler's sight, which would take the maps for modules.
const { resolve } = process.getBuiltinModule("node:module").createRequire(import.meta.url);
/** The folder of Adobe's character maps, which Chinese, Japanese and Korean fonts name and do not include. */
const characterMaps = () => `${dirname(resolve("pdfjs-dist/cmaps/LICENSE"))}/`;

/** The lines of a PDF in reading order. */
export async function readPdf(bytes: Uint8Array): Promise<Line[]> {
  const pages = await readPages(bytes);
  const text = pages.flatMap((page) => page.map((scrap) => scrap.text)).join("");
  const letters = text.match(/\p{L}/gu)?.length ?? 0;
  if (text.length >= FEWEST_LETTERS * 2 && letters < text.length / 5) {
    throw new UserError(
      "unreadable-text",
      "This PDF's fonts do not say which letters they draw. Paste the text, or add the Word version.",
    );
  }
  if (letters < FEWEST_LETTERS)
    throw new UserError("scanned-pdf", "This PDF is a scan with no text. Paste the text, or add the Word version.");
  const lines = toLines(pages.map(joinScraps));
  assertLength(lines.reduce((total, line) => total + line.text.length, 0));
  return lines;
}

async function readPages(bytes: Uint8Array): Promise<Fragment[][]> {
  const { getDocument } = await getResolvedPDFJS();
  // A copy, because PDF.js takes the buffer away from its owner. Its warnings can quote the document.
  const task = getDocument({
    data: new Uint8Array(bytes),
    verbosity: 0,
    useSystemFonts: true,
    // No picture is decoded.
    maxImageSize: 1,
    cMapUrl: characterMaps(),
  });
  try {
    const pdf = await task.promise;
    if (pdf.numPages > MAX_PAGES) {
      throw new UserError(
        "too-large",
        `This PDF has ${pdf.numPages} pages, and the limit is ${MAX_PAGES}. Add a shorter version.`,
      );
    }
    const pages: Fragment[][] = [];
    let characters = 0;
    for (let number = 1; number <= pdf.numPages; number++) {
      const page = await pdf.getPage(number);
      const scraps = await readScraps(page);
      characters += scraps.reduce((total, { text }) => total + text.length, 0);
      assertLength(characters);
      // Looking at the shapes takes as long again, so it is spared where the bullets are text.
      pages.push(scraps.some(({ text }) => text.startsWith("•")) ? scraps : await withDrawnBullets(page, scraps));
    }
    return pages;
  } catch (error) {
    if (isUserError(error)) throw error;
    throw error instanceof Error && error.name === "PasswordException"
      ? new UserError("locked-file", "This PDF is locked with a password. Save a copy without one, or paste the text.")
      : new UserError("broken-file", "This PDF is damaged or cut short. Export it again, or paste the text.");
  } finally {
    await task.destroy();
  }
}

async function readScraps(page: PDFPageProxy): Promise<Fragment[]> {
  const viewport = page.getViewport({ scale: 1 });
  const { items } = await page.getTextContent();
  return items.flatMap((item, order) => {
    if (!("str" in item) || !item.str.trim()) return [];
    const [, , skew = 0, height = 0, x = 0, baseline = 0]: number[] = item.transform;
    const [left = 0, y = 0]: number[] = viewport.convertToViewportPoint(x, baseline);
    const size = Math.round((Math.abs(height) || Math.abs(skew)) * 10) / 10 || 1;
    const [text, font] = [closeLetterSpacing(item.str), item.fontName];
    return { text, left, right: left + item.width, y, size, font, runs: [{ text, face: font }], order };
  });
}
