import { readFile } from "node:fs/promises";
import { UserError } from "@sincerely/core";
import { create, type Font } from "fontkit";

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
