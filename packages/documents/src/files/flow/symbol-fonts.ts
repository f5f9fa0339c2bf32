import { codePoint } from "dingbat-to-unicode";

const SYMBOL_FONT = /^(?:symbol|webdings|wingdings(?: [23])?)$/i;
// Word stores a symbol font's characters either as they are typed, or moved into the private range.
const SYMBOL_CODE = /[!-~\xA1-\xFF\uF020-\uF0FF]/g;
const PICTURE = /[\u{1F300}-\u{1F64F}☎✆✉☺]/u;
// This block lists its arrows in fours: left, up, right, down.
const ORNATE_ARROW = /[\u{1F800}-\u{1F8AB}]/u;
/** The plain character for each that people use in its place. */
const PLAIN: Record<string, string> = { "−": "–", "⎯": "—", "⇦": "←", "⇧": "↑", "⇨": "→", "⇩": "↓", "➔": "→" };

export const isSymbolFont = (font = ""): boolean => SYMBOL_FONT.test(font);

/** The characters that a text shows in its font. An ornament becomes a bullet, and an icon a space between cells. */
export function showSymbols(text: string, font = ""): string {
  if (!isSymbolFont(font)) return text;
  return text.replace(SYMBOL_CODE, (code) => {
    const shown = codePoint(font, code.charCodeAt(0) % 256);
    if (!shown?.string.trim()) return " ";
    if (ORNATE_ARROW.test(shown.string)) return "←↑→↓".charAt(shown.codePoint % 4);
    if (PICTURE.test(shown.string)) return "\t";
    return PLAIN[shown.string] ?? (/^symbol$/i.test(font) ? shown.string : "•");
  });
}
