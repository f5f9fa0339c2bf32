import { closeLetterSpacing } from "./letter-spacing";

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
  /** Where in `text` the face changes. A face is empty for the body text, and otherwise only tells one from another. */
  faces: { start: number; face: string }[];
  /** The heading level that the document gives it, or 0. */
  level: number;
  /** It runs to the margin, so the next line may carry it on. */
  full: boolean;
  /** It is the top of a page column, so it does not follow from the line before. */
  startsColumn: boolean;
};

/** Text in one face. */
export type Run = { text: string; face: string };

const MARKER =
  /^(?:[•●○◦▪▫■□‣⁃∙·➢➤►▶▸→⇒✓✔❖◆◇★»][ \t]*|(?:[-–—*+]|[>~](?![ \t]+\d)|(?![©®])\p{So}|[-=]>|\d{1,2}[.)]|\(?[a-z]\)|(?:[a-i]|i{2,3}|iv|vi{0,3})\.)[ \t]+|[-–*](?=\p{Lu})|o[ \t]+(?=[\p{Lu}\d]|\p{Ll}{3}))/u;
// Word writes these bullets in the private range of its symbol fonts.
const SYMBOL_BULLET = /^[\uF0B7\uF0A7\uF0D8\uF0FC\uF076\uF0A8\uF06E]/;
const ICON = /[\p{Co}\p{Emoji_Presentation}✉☎✆]|\uFE0F|(?<=\p{Extended_Pictographic})\u200D/gu;
const LIGATURE = /[\uFB00-\uFB06]/g;

const tidyCell = (cell: string) => cell.replace(/ +/g, " ").trim();

/** A line from its raw text: finds a typed bullet, and takes out icons, ligatures and spare space. */
export function makeLine(runs: readonly Run[], hints: Partial<Line> = {}): Line {
  const raw = runs.map(({ text }) => text).join("");
  const cells = closeLetterSpacing(raw.trim())
    .replace(SYMBOL_BULLET, "•")
    .replace(ICON, "\t")
    .replace(LIGATURE, (ligature) => ligature.normalize("NFKC"))
    .replace(/[-\u2010\u2011]?[\u2010\u2011]/g, "-")
    .split("\t");
  const whole = cells.map(tidyCell).filter(Boolean).join("\t");
  const text = whole.replace(MARKER, "");
  const defaults = { indent: 0, gap: false, size: 1, level: 0, full: false, startsColumn: false };
  return {
    ...defaults,
    ...hints,
    text,
    faces: placeFaces(runs, text),
    bullet: text !== whole || hints.bullet === true,
  };
}

const LETTER = /[\p{L}\p{N}]/gu;

/** Tidying takes letters only from the start of a line, so they are counted from its end. */
function placeFaces(runs: readonly Run[], text: string): Line["faces"] {
  const spelled = (run: Run) => run.text.replace(LIGATURE, (ligature) => ligature.normalize("NFKC"));
  const byLetter = runs.flatMap(
    (run) =>
      spelled(run)
        .match(LETTER)
        ?.map(() => run.face) ?? [],
  );
  const letters = [...text.matchAll(LETTER)];
  return letters
    .map(({ index }, at) => ({ start: index, face: byLetter[byLetter.length - letters.length + at] ?? "" }))
    .filter(({ face }, at, all) => face !== all[at - 1]?.face);
}

export const faceAt = ({ faces }: Line, offset: number): string =>
  (faces.findLast(({ start }) => start <= offset) ?? faces[0])?.face ?? "";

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
