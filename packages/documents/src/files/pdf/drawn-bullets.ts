import { getResolvedPDFJS } from "unpdf";
import type { PDFPageProxy } from "unpdf/pdfjs";
import type { Fragment } from "./fragments";

type Matrix = readonly number[];

// In ems of the text beside it: a bullet's least and greatest width, and how far it may stand from that text.
const DOT = { least: 0.15, most: 0.6, reach: 2 };
// More dots than this are a pattern or a chart.
const MOST_DOTS = 300;

// PDF.js trims a font's data with this, and stops at a page's first font without it. Node has it from version 21.
if (!("transferToFixedLength" in ArrayBuffer.prototype)) {
  Object.defineProperty(ArrayBuffer.prototype, "transferToFixedLength", {
    configurable: true,
    value(this: ArrayBuffer, length?: number) {
      return this.slice(0, length);
    },
  });
}

const times = (
  [a = 1, b = 0, c = 0, d = 1, e = 0, f = 0]: Matrix,
  [g = 1, h = 0, i = 0, j = 1, k = 0, l = 0]: Matrix,
): Matrix => [a * g + c * h, b * g + d * h, a * i + c * j, b * i + d * j, a * k + c * l + e, b * k + d * l + f];

/** A browser draws a list's markers as shapes. This puts a "•" before each text that has one. */
export async function withDrawnBullets(page: PDFPageProxy, scraps: readonly Fragment[]): Promise<Fragment[]> {
  const [{ OPS }, { fnArray, argsArray }] = await Promise.all([getResolvedPDFJS(), page.getOperatorList()]);
  const saved: Matrix[] = [];
  let matrix: Matrix = page.getViewport({ scale: 1 }).transform;
  const dots: { x: number; y: number; width: number }[] = [];
  for (const [at, operator] of fnArray.entries()) {
    if (operator === OPS.save) saved.push(matrix);
    else if (operator === OPS.restore) matrix = saved.pop() ?? matrix;
    else if (operator === OPS.transform) matrix = times(matrix, argsArray[at]);
    else if (operator === OPS.constructPath) {
      const [left = 0, top = 0, right = 0, bottom = 0]: number[] = argsArray[at]?.[2] ?? [];
      const [width = 0, , , height = 0, x = 0, y = 0] = times(matrix, [
        right - left,
        0,
        0,
        bottom - top,
        (left + right) / 2,
        (top + bottom) / 2,
      ]);
      if (Math.abs(Math.abs(width / height) - 1) < 0.2) dots.push({ x, y, width: Math.abs(width) });
    }
  }
  if (dots.length > MOST_DOTS) return [...scraps];
  const marked = new Map(
    dots.flatMap(({ x, y, width }) => {
      const isBeside = ({ left, y: baseline, size }: Fragment) =>
        width >= DOT.least * size &&
        width <= DOT.most * size &&
        left > x &&
        left - x <= DOT.reach * size &&
        y < baseline &&
        baseline - y < size * 0.7;
      const [text] = scraps.filter(isBeside).sort((a, b) => a.left - b.left);
      return text ? [[text, x - width / 2] as const] : [];
    }),
  );
  return scraps.flatMap((scrap) => {
    const left = marked.get(scrap);
    if (left === undefined) return scrap;
    return [
      {
        ...scrap,
        text: "•",
        runs: [{ text: "•", face: "" }],
        left,
        right: Math.min(left + 1, scrap.left - scrap.size / 4),
      },
      scrap,
    ];
  });
}
