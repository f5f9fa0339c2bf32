import { readFile } from "node:fs/promises";
import { UserError } from "@sincerely/core";
import { create, type Font } from "fontkit";
import type { Paper } from "../export-options";

// All lengths are in points.

export const PAGE_SIZES: Record<Paper, { width: number; height: number }> = {
  a4: { width: 595.28, height: 841.89 },
  letter: { width: 612, height: 792 },
};

/** Low enough at the top and bottom for a letter of 400 words to fit one page of either paper. */
export const MARGINS = { top: 56, bottom: 56, left: 72, right: 72 };

export const SPACE = { line: 0, bullet: 3, paragraph: 8, section: 14 };
export const BULLET_INDENT = { marker: 8, text: 22 };
export const RULE = { color: "#999999", width: 0.5, gap: 7 };

const INK = "#111111";

export const TEXT_STYLES = {
  name: { size: 18, bold: true, color: INK },
  small: { size: 9, bold: false, color: "#444444" },
  subject: { size: 10.5, bold: true, color: INK },
  body: { size: 10.5, bold: false, color: INK },
};

/** One paragraph as it is set, the same in every format. */
export type Block = {
  text: string;
  style: keyof typeof TEXT_STYLES;
  spaceBefore: number;
  bullet?: boolean;
  ruleBelow?: boolean;
  /** No page break may follow it. */
  keepWithNext?: boolean;
};

export type Layout = { title: string; author: string | null; language: string; paper: Paper; blocks: Block[] };

// Enough to find them in the text.
const MAX_NAMED_CHARACTERS = 5;

// Got this way, `require` is out of a bundler's sight, which would take the fonts for modules.
const { resolve } = process.getBuiltinModule("node:module").createRequire(import.meta.url);
const readFont = (face: string) => readFile(resolve(`@expo-google-fonts/noto-serif/${face}/NotoSerif_${face}.ttf`));

/** Noto Serif in full: Latin, Greek and Cyrillic. */
export async function readFonts() {
  const [regular, bold] = await Promise.all([readFont("400Regular"), readFont("700Bold")]);
  return { regular, bold };
}

/** A PDF would drop what its font lacks without a word, and the letter would be sent with a hole in it. */
export function requireGlyphs(fontFile: Buffer, text: string): void {
  const font = create(fontFile) as Font;
  const missing = [...new Set(text)].filter((character) => !font.hasGlyphForCodePoint(character.codePointAt(0) ?? 0));
  if (missing.length === 0) return;
  const named = missing.slice(0, MAX_NAMED_CHARACTERS).join(" ");
  throw new UserError(
    "unsupported-script",
    `The PDF's font lacks some characters in this letter (${named}). Export it as DOCX, which keeps them all, and save that as a PDF.`,
  );
}
