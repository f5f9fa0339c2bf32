import type { Block, Format, Span } from "../flow/flow";
import { assertDepth } from "../formats/limits";

/** One stretch of text as it is read: the body, a header or a text box. Rich Text marks only where things end. */
export class Story {
  spans: Span[] = [];
  /** What the paragraph shows as its bullet or number, where the file says. */
  marker: string | undefined;
  /** The text boxes that hang from the paragraph. */
  boxes: Story[] = [];
  /** The story itself, and then the open row of each table that the text is in. */
  readonly #levels: { blocks: Block[]; cells: Block[][] }[] = [];

  endParagraph(format: Format, depth: number): void {
    const listed = this.marker === undefined ? format.listed && !format.level : this.marker.trim() !== "";
    const { blocks } = this.#enter(depth);
    blocks.push({ ...format, listed, spans: this.spans });
    for (const block of this.boxes.flatMap((box) => box.finish())) blocks.push(block);
    [this.spans, this.boxes, this.marker] = [[], [], undefined];
  }

  endCell(format: Format, depth: number): void {
    this.endParagraph(format, depth);
    const { blocks, cells } = this.#enter(depth);
    cells.push(blocks.splice(0));
  }

  endRow(depth: number): void {
    this.#enter(depth - 1);
  }

  finish(): Block[] {
    this.endParagraph({}, 0);
    return this.#enter(0).blocks;
  }

  /** The level at this depth, once every row below it is ended. */
  #enter(depth: number) {
    assertDepth(depth);
    while (this.#levels.length > depth + 1) {
      const { blocks = [], cells = [] } = this.#levels.pop() ?? {};
      this.#levels.at(-1)?.blocks.push({ cells: [...cells, blocks] });
    }
    while (this.#levels.length <= depth) this.#levels.push({ blocks: [], cells: [] });
    return this.#levels[depth] ?? { blocks: [], cells: [] };
  }
}
