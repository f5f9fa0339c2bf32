import type { Range } from "@sincerely/core";
import { splitSentences } from "@sincerely/prose";

/** About six sentences. */
export const MAX_BLOCK_CHARACTERS = 800;

export type BlockText = { start: number; text: string };

/** Paragraphs, with long ones split at sentences. Lines without a letter are in no block. */
export function splitBlocks(text: string): BlockText[] {
  return [...text.matchAll(/[^\n]+/g)]
    .flatMap(({ index, 0: line }) =>
      partsOf(line).map(({ start, end }) => ({ start: index + start, text: line.slice(start, end) })),
    )
    .filter((block) => /\p{L}/u.test(block.text));
}

const UP_TO_A_SPACE = new RegExp(`.{1,${MAX_BLOCK_CHARACTERS}}(?=\\s|$)|.{1,${MAX_BLOCK_CHARACTERS}}`, "gs");

function partsOf(line: string): Range[] {
  if (line.length <= MAX_BLOCK_CHARACTERS) return [{ start: 0, end: line.length }];
  const pieces = splitSentences(line).flatMap(({ start, text }) =>
    [...text.matchAll(UP_TO_A_SPACE)].map(({ index, 0: piece }) => ({
      start: start + index,
      end: start + index + piece.length,
    })),
  );
  const parts: Range[] = [];
  for (const piece of pieces) {
    const last = parts.at(-1);
    if (last && piece.end - last.start <= MAX_BLOCK_CHARACTERS) last.end = piece.end;
    else parts.push(piece);
  }
  return parts;
}
