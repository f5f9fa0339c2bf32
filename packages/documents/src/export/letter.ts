import type { DraftKind, Job, Resume } from "@sincerely/core";
import { type Block, SPACE } from "./page";

/** A draft and what goes above it on paper. Whatever is unknown is left out, never marked with a placeholder. */
export type Letter = {
  kind: DraftKind;
  /** From the greeting to the signature. */
  text: string;
  subject: string | null;
  sender: Pick<Resume, "name" | "location" | "phone" | "email" | "links"> | null;
  job: Pick<Job, "recipient" | "company" | "role" | "reference">;
  /** `2026-12-25`. */
  date: string;
};

export type LetterFile = { name: string; mediaType: string; bytes: Uint8Array<ArrayBuffer> };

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

/** One line without the characters that XML forbids, which would make a word processor refuse the whole file. */
const printable = (line: string): string =>
  line
    .normalize("NFC")
    .replace(/[\p{Cc}\p{Surrogate}\p{Noncharacter_Code_Point}\u2028\u2029]/gu, " ")
    .trim();

/** Those of the parts that are known, ready to print. */
export const known = (parts: (string | null | undefined)[]): string[] =>
  parts.map((part) => printable(part ?? "")).filter(Boolean);

// File systems allow 255 bytes, and a character takes up to four.
const MAX_CHARACTERS = 60;

/** Letters and digits joined by hyphens: nothing that a path, a shell or a header could read as its own. */
export function fileName(title: string, extension: string): string {
  const words = title.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  const characters = [...words.join("-")];
  const kept = characters.slice(0, MAX_CHARACTERS).join("");
  const isCutInWord = (characters[MAX_CHARACTERS] ?? "-") !== "-";
  const stem = isCutInWord ? kept.replace(/-[^-]*$/, "") : kept;
  return `${stem}.${extension}`;
}
