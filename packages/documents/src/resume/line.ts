/** One line of a document in any format, with the hints that its layout gives. */
export type Line = {
  /** Without a bullet's marker. A tab stands between cells: table columns, or text set far apart. */
  text: string;
  bullet: boolean;
  /** Where the line or its marker starts, in characters. */
  indent: number;
  /** There is space above it. */
  gap: boolean;
  /** Type size, where the body text is 1. */
  size: number;
  /** Tells one face from another. Empty for the body text's. */
  font: string;
  /** The heading level that the document gives it, or 0. */
  level: number;
  /** It runs to the margin, so the next line may carry it on. */
  full: boolean;
  /** It is the top of a page column, so it does not follow from the line before. */
  startsColumn: boolean;
};

const MARKER =
  /^(?:[•●○◦▪▫■□‣⁃∙·➢➤►▶▸→⇒✓✔❖◆◇★»][ \t]*|(?:[-–—*+>~]|(?![©®])\p{So}|[-=]>|\d{1,2}[.)]|\(?[a-z]\))[ \t]+|[-–*](?=\p{Lu})|o[ \t]+(?=\p{Lu}))/u;
// Word writes these bullets in the private range of its symbol fonts.
const SYMBOL_BULLET = /^[\uF0B7\uF0A7\uF0D8\uF0FC\uF076\uF0A8\uF06E]/;
const ICON = /[\p{Co}\p{Emoji_Presentation}✉☎✆]|\uFE0F|(?<=\p{Extended_Pictographic})\u200D/gu;
const LIGATURE = /[\uFB00-\uFB06]/g;

const tidyCell = (cell: string) => cell.replace(/ +/g, " ").trim();

const LETTER_SPACED = /^(?:[\p{L}&'’.-][ \t]+){3,60}\p{L}$/u;

/** "W O R K   H I S T O R Y" as "WORK HISTORY". Any other text is left alone. */
export const closeLetterSpacing = (text: string): string =>
  LETTER_SPACED.test(text) ? text.replace(/[ \t]+/g, (space) => (space === " " ? "" : " ")) : text;

/** A line from its raw text: finds a typed bullet, and takes out icons, ligatures and spare space. */
export function makeLine(raw: string, hints: Partial<Line> = {}): Line {
  const cells = closeLetterSpacing(raw.trim())
    .replace(SYMBOL_BULLET, "•")
    .replace(ICON, "\t")
    .replace(LIGATURE, (ligature) => ligature.normalize("NFKC"))
    .replace(/[-\u2010\u2011]?[\u2010\u2011]/g, "-")
    .split("\t");
  const whole = cells.map(tidyCell).filter(Boolean).join("\t");
  const text = whole.replace(MARKER, "");
  const defaults = { indent: 0, gap: false, size: 1, font: "", level: 0, full: false, startsColumn: false };
  return { ...defaults, ...hints, text, bullet: text !== whole || hints.bullet === true };
}

export const wordsOf = (text: string): string[] => text.split(/\s+/).filter(Boolean);

export const isAllCaps = (text: string): boolean => /\p{Lu}/u.test(text) && !/\p{Ll}/u.test(text);

/** The text with its cells set in one run. */
export const flatten = (text: string): string => text.replaceAll(":\t", ": ").replaceAll("\t", ", ");

/** The value with the greatest total weight; the first of equals. */
export function commonest<Item, Value>(
  items: readonly Item[],
  read: (item: Item) => Value,
  weigh: (item: Item) => number = () => 1,
): Value | undefined {
  const totals = new Map<Value, number>();
  for (const item of items) totals.set(read(item), (totals.get(read(item)) ?? 0) + weigh(item));
  return [...totals].sort((a, b) => b[1] - a[1])[0]?.[0];
}
