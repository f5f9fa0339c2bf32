// What Word, OpenDocument, Rich Text and HTML have in common: text that flows, with no place on a page.

/** How text and its paragraph are set. Lengths are in points. */
export type Format = {
  size?: number;
  bold?: boolean;
  italic?: boolean;
  hidden?: boolean;
  struck?: boolean;
  font?: string;
  /** The address that the text links to. */
  link?: string;
  level?: number;
  listed?: boolean;
  before?: number;
  after?: number;
};

/** A line feed in its text breaks the line, but not the paragraph. */
export type Span = Format & { text: string };
export type Paragraph = Format & { spans: Span[] };
export type Row = { cells: Block[][] };
export type Block = Paragraph | Row;
export type Flow = { body: Block[]; header?: Block[]; footer?: Block[] };

/** Without the keys that are not set, so that it can be spread over what it inherits. */
export const onlySet = (format: Format): Format =>
  Object.fromEntries(Object.entries(format).filter(([, value]) => value !== undefined));

export const plainParagraphs = (text: string): Paragraph[] =>
  text.split("\n").map((line) => ({ spans: [{ text: line }] }));
