import { isUserError, UserError } from "@sincerely/core";
import { DOMParser, type Element, onErrorStopParsing } from "@xmldom/xmldom";
import { commonest, type Line } from "../../lines/line";
import { isPageNumber } from "../formats/page-number";
import { readBodyLines } from "./body-lines";
import { readStyles } from "./formatting";
import { unzipParts } from "./unzip-parts";

/** The lines of a Word file. Page headers and footers come once, because contact details often sit there. */
export function readDocx(bytes: Uint8Array): Line[] {
  const lines = readAllParts(bytes);
  if (lines.length === 0) {
    throw new UserError(
      "empty",
      "This Word file has no text in it. If it holds a picture of the page, paste the text instead.",
    );
  }
  const bodySize =
    commonest(
      lines,
      ({ size }) => size,
      ({ text }) => text.length,
    ) || 1;
  return lines.map((line) => ({ ...line, size: line.size / bodySize }));
}

function readAllParts(bytes: Uint8Array): Line[] {
  try {
    const parts = [...unzipParts(bytes)];
    const rootsOf = (kind: string) =>
      parts.flatMap(([name, xml]) => (name.startsWith(`word/${kind}`) ? parseXml(xml) : []));
    const styles = readStyles(rootsOf("styles")[0]);
    const linesOf = (kind: string) => rootsOf(kind).flatMap((root) => readBodyLines(root, styles));
    const body = linesOf("document");
    const seen = new Set(body.map(({ text }) => text));
    const isNew = ({ text }: Line) => !isPageNumber(text) && !seen.has(text) && seen.add(text);
    const header = linesOf("header").filter(isNew);
    const footer = linesOf("footer").filter(isNew);
    return [...header, ...body, ...footer.map((line, index) => ({ ...line, startsColumn: index === 0 }))];
  } catch (error) {
    if (isUserError(error)) throw error;
    throw new UserError("broken-file", "This Word file is damaged or cut short. Save it again, or paste the text.");
  }
}

function parseXml(xml: string): Element[] {
  const root = new DOMParser({ onError: onErrorStopParsing }).parseFromString(xml, "text/xml").documentElement;
  return root ? [root] : [];
}
