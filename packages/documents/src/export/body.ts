import { type Block, SPACE } from "./page";
import { printable } from "./printable";

const BULLET = /^[-*•–]\s+/;
// A sign-off, a name or a phone number is shorter than this, and hardly any paragraph is.
const MAX_SIGNATURE_LINE = 60;
const MAX_SIGNATURE_LINES = 6;

/** A block for each line of the draft, so that its line breaks are those on screen. */
export function bodyBlocks(text: string): Block[] {
  const lines = text.split("\n").map(printable);
  const blocks = lines.flatMap((line, index): Block[] => {
    if (!line) return [];
    const bullet = BULLET.test(line);
    const gap = bullet ? SPACE.bullet : SPACE.line;
    const spaceBefore = lines[index - 1] ? gap : SPACE.paragraph;
    return [{ text: line.replace(BULLET, ""), style: "body", spaceBefore, bullet, keepWithNext: line.endsWith(":") }];
  });
  // The last paragraph goes along, so that a signature never stands alone on a page.
  const closing = signatureStart(blocks) - 1;
  return blocks.map((block, index) =>
    index >= closing ? { ...block, keepWithNext: index < blocks.length - 1 } : block,
  );
}

function signatureStart(blocks: Block[]): number {
  const lastOfBody = blocks.findLastIndex(({ text, bullet }) => bullet || text.length > MAX_SIGNATURE_LINE);
  return Math.max(lastOfBody + 1, blocks.length - MAX_SIGNATURE_LINES);
}
