import iconv from "iconv-lite";
import { linkOfField, symbolOfField } from "../flow/field-code";
import type { Flow, Format, Span } from "../flow/flow";
import { isSymbolFont } from "../flow/symbol-fonts";
import { assertDepth, MAX_ELEMENTS, tooComplex } from "../formats/limits";
import { Story } from "./story";
import { readTokens } from "./tokens";
import {
  CHARACTERS,
  CODE_PAGES,
  DESTINATIONS,
  type Destination,
  PARAGRAPH_ENDS,
  PARAGRAPH_FORMATS,
  TEXT_FORMATS,
} from "./words";

/** What holds inside a pair of braces. A group starts as a copy of the one around it. */
type Group = {
  destination: Destination;
  story: Story;
  text: Format;
  paragraph: Format & { depth?: number; style?: number; inTable?: boolean };
  font?: number;
  field?: { code: string };
  /** How many characters follow each `\u` for readers without Unicode. */
  fallbackLength: number;
};

const PLAIN: Format = { size: 12 };
// Windows allows no more.
const LONGEST_FONT_NAME = 32;

/** A Rich Text file, as Word, WordPad, LibreOffice, Google Docs and TextEdit write it. */
export const readRtf = (bytes: Uint8Array): Flow => new RtfReader().read(bytes);

class RtfReader {
  readonly #stories = { body: new Story(), header: new Story(), footer: new Story() };
  readonly #fonts = new Map<number | undefined, { name: string; codePage?: string }>();
  readonly #styleNames = new Map<number | undefined, string>();
  readonly #outer: Group[] = [];
  #group: Group = { destination: "text", story: this.#stories.body, text: PLAIN, paragraph: {}, fallbackLength: 1 };
  #codePage = "cp1252";
  #defaultFont: number | undefined;
  /** Text waits here until a word or a brace, since one character may take two bytes. */
  #bytes = "";
  #fallbackLeft = 0;
  #parts = 0;

  read(file: Uint8Array): Flow {
    let isOptional = false;
    for (const token of readTokens(file)) {
      if (token.kind === "bytes") {
        this.#bytes += token.bytes.slice(this.#fallbackLeft);
        this.#fallbackLeft = Math.max(0, this.#fallbackLeft - token.bytes.length);
        continue;
      }
      this.#decodeBytes();
      this.#fallbackLeft = 0;
      if (token.kind === "open") assertDepth(this.#outer.push({ ...this.#group }));
      else if (token.kind === "word") this.#obey(token.word, token.value, isOptional);
      else if (this.#outer.length > 1) this.#close();
      else {
        const { body, header, footer } = this.#stories;
        this.#obey("par");
        return { body: body.finish(), header: header.finish(), footer: footer.finish() };
      }
      isOptional = token.kind === "word" && token.word === "*";
    }
    throw new SyntaxError("The outermost group is never closed.");
  }

  #close(): void {
    const { field, story } = this.#group;
    const outer = this.#outer.at(-1);
    if (story !== outer?.story && story.spans.length > 0) this.#obey("par");
    this.#group = this.#outer.pop() ?? this.#group;
    const symbol = field && field !== outer?.field && symbolOfField(field.code);
    if (symbol) this.#write(symbol);
  }

  #obey(word: string, value?: number, isOptional = false): void {
    const group = this.#group;
    if (group.destination === "nowhere") return;
    const destination = DESTINATIONS.get(word) ?? (isOptional ? "nowhere" : undefined);
    const character = CHARACTERS.get(word);
    const [textFormat, paragraphFormat] = [TEXT_FORMATS.get(word), PARAGRAPH_FORMATS.get(word)];
    if (destination) group.destination = destination;
    else if (character) this.#write({ text: character, font: undefined });
    else if (textFormat) group.text = { ...group.text, ...textFormat(value) };
    else if (paragraphFormat) group.paragraph = { ...group.paragraph, ...paragraphFormat(value) };
    else if (word === "plain") Object.assign(group, { text: PLAIN, font: undefined });
    else if (word === "pard") group.paragraph = {};
    else if (word === "intbl") group.paragraph = { ...group.paragraph, inTable: true };
    else if (word === "field") group.field = { code: "" };
    else if (!this.#obeyEncoding(word, value) && group.destination === "text") this.#obeyStructure(word);
  }

  #obeyEncoding(word: string, value = 0): boolean {
    const group = this.#group;
    if (word === "f") group.font = value;
    else if (word === "deff") this.#defaultFont = value;
    else if (word === "fcharset") this.#fonts.set(group.font, { name: "", codePage: CODE_PAGES[value] });
    else if (word === "ansicpg" && value !== 0) this.#codePage = value === 65001 ? "utf8" : `cp${value}`;
    else if (word === "mac") this.#codePage = "macintosh";
    else if (word === "uc") group.fallbackLength = Math.max(0, value);
    else if (word === "u") {
      this.#write({ text: String.fromCharCode(value) });
      this.#fallbackLeft = group.fallbackLength;
    } else return false;
    return true;
  }

  #obeyStructure(word: string): void {
    const { story, paragraph } = this.#group;
    const depth = Math.max(paragraph.depth ?? 0, Number(paragraph.inTable ?? false));
    const tableDepth = word.startsWith("nest") ? Math.max(depth, 2) : 1;
    if (PARAGRAPH_ENDS.has(word)) story.endParagraph(this.#paragraphFormat(), depth);
    else if (word === "cell" || word === "nestcell") story.endCell(this.#paragraphFormat(), tableDepth);
    else if (word === "row" || word === "nestrow") story.endRow(tableDepth);
    else if (/^header[lrf]?$/.test(word)) this.#startStory(this.#stories.header);
    else if (/^footer[lrf]?$/.test(word)) this.#startStory(this.#stories.footer);
    else if (word === "shptxt") story.boxes.push(this.#startStory(new Story()));
    else return;
    if (++this.#parts > MAX_ELEMENTS) throw tooComplex();
  }

  #startStory(story: Story): Story {
    Object.assign(this.#group, { story, paragraph: {} });
    return story;
  }

  #paragraphFormat(): Format {
    const { paragraph } = this.#group;
    const [name, level = 1] =
      /^(?:title|heading (\d));/i.exec(this.#styleNames.get(paragraph.style)?.trim() ?? "") ?? [];
    return { ...(name && { level: Number(level) }), ...paragraph };
  }

  #font() {
    const { name = "", codePage = this.#codePage } = this.#fonts.get(this.#group.font ?? this.#defaultFont) ?? {};
    return { name: name.replace(/;.*/s, "").trim(), codePage };
  }

  #decodeBytes(): void {
    if (this.#bytes && this.#group.destination !== "nowhere") {
      const { name, codePage } = this.#font();
      const text = isSymbolFont(name) ? this.#bytes : iconv.decode(Buffer.from(this.#bytes, "latin1"), codePage);
      this.#write({ text });
    }
    this.#bytes = "";
  }

  #write(span: Span): void {
    const { destination, story, text, font, field, paragraph } = this.#group;
    if (++this.#parts > MAX_ELEMENTS) throw tooComplex();
    if (destination === "text")
      story.spans.push({ ...text, font: this.#font().name, link: field && linkOfField(field.code), ...span });
    else if (destination === "marker") story.marker = (story.marker ?? "") + span.text;
    else if (destination === "field" && field) field.code += span.text;
    else if (destination === "styles") this.#styleNames.set(paragraph.style, span.text);
    else if (destination === "fonts") {
      const known = this.#fonts.get(font);
      this.#fonts.set(font, { ...known, name: known?.name || span.text.trim().slice(0, LONGEST_FONT_NAME) });
    }
  }
}
