import { type Document, DomHandler } from "domhandler";
import { Parser } from "htmlparser2";
import { assertDepth, MAX_ELEMENTS, tooComplex } from "../formats/limits";

/** Stops at the limits while it parses, since the parser slows with each level of depth. */
class BoundedHandler extends DomHandler {
  #elements = 0;

  override onopentag(name: string, attributes: Record<string, string>): void {
    assertDepth(this.tagStack.length);
    if (++this.#elements > MAX_ELEMENTS) throw tooComplex();
    super.onopentag(name, attributes);
  }
}

/** The tree of a page or of a fragment. Nothing that it refers to is loaded, and no script is run. */
export function parsePage(html: string): Document {
  const handler = new BoundedHandler();
  new Parser(handler, { recognizeSelfClosing: true }).end(html);
  return handler.root;
}
