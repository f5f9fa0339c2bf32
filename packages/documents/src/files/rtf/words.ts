import type { Format } from "../flow/flow";

const table = <Value>(entries: Record<string, Value>) => new Map(Object.entries(entries));

/** Control words that stand for a character. */
export const CHARACTERS = table({
  tab: "\t",
  pmartabqr: "\t",
  pmartabqc: "\t",
  line: "\n",
  bullet: "•",
  endash: "–",
  emdash: "—",
  lquote: "‘",
  rquote: "’",
  ldblquote: "“",
  rdblquote: "”",
  enspace: " ",
  emspace: " ",
  qmspace: " ",
  "~": " ",
  _: "-",
});

/** TextEdit ends a paragraph with a backslash at the end of a line. */
export const PARAGRAPH_ENDS = new Set(["par", "sect", "page", "column", "\n", "\r"]);

/** Control words that set the text. A switch with no number is on. */
export const TEXT_FORMATS = table<(value?: number) => Format>({
  b: (value) => ({ bold: value !== 0 }),
  i: (value) => ({ italic: value !== 0 }),
  v: (value) => ({ hidden: value !== 0 }),
  deleted: (value) => ({ hidden: value !== 0 }),
  strike: (value) => ({ struck: value !== 0 }),
  striked: (value) => ({ struck: value !== 0 }),
  fs: (halfPoints = 24) => ({ size: halfPoints / 2 }),
});

/** Control words that set the paragraph. `depth` counts the tables around it. */
export const PARAGRAPH_FORMATS = table<(value?: number) => Format & { depth?: number; style?: number }>({
  sb: (twips = 0) => ({ before: twips / 20 }),
  sa: (twips = 0) => ({ after: twips / 20 }),
  ls: (list) => ({ listed: list !== 0 }),
  // Level 9 means body text.
  outlinelevel: (level = 0) => ({ level: (level + 1) % 10 }),
  s: (style) => ({ style }),
  itap: (depth) => ({ depth }),
});

export type Destination = "text" | "fonts" | "styles" | "marker" | "field" | "nowhere";

const each = (words: string, destination: Destination) => words.split(" ").map((word) => [word, destination] as const);

/** Where the text of a group goes, by the word that opens it. Any other that is marked `\*` goes nowhere. */
export const DESTINATIONS = new Map([
  ...each("fonttbl", "fonts"),
  ...each("stylesheet", "styles"),
  ...each("listtext pntext", "marker"),
  ...each("fldinst", "field"),
  // A shape holds its text box, and a nested table's properties hold the end of its row.
  ...each("shpinst nesttableprops", "text"),
  ...each("colortbl info pict footnote sp shprslt nonesttables listtable xe tc NeXTGraphic", "nowhere"),
]);

/** The code page of each `\fcharset`. The others take the document's. */
export const CODE_PAGES: Record<number, string> = {
  0: "cp1252",
  77: "macintosh",
  128: "cp932",
  129: "cp949",
  134: "cp936",
  136: "cp950",
  161: "cp1253",
  162: "cp1254",
  163: "cp1258",
  177: "cp1255",
  178: "cp1256",
  186: "cp1257",
  204: "cp1251",
  222: "cp874",
  238: "cp1250",
};
