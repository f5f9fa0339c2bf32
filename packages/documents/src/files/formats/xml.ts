import { DOMParser, type Element, type Node, onErrorStopParsing } from "@xmldom/xmldom";
import { assertDepth } from "./limits";

export const isElement = (node: Node): node is Element => node.nodeType === node.ELEMENT_NODE;

export const childrenOf = (element: Element | undefined): Element[] =>
  Array.from(element?.childNodes ?? []).filter(isElement);

/** The descendant reached by these local names, one step each. */
export const find = (element: Element | undefined, ...path: string[]): Element | undefined =>
  path.reduce((parent, name) => childrenOf(parent).find((child) => child.localName === name), element);

/** An attribute by its local name, since a file chooses its own prefixes. */
export const attribute = (element: Element | undefined, name = "val"): string | undefined =>
  Array.from(element?.attributes ?? []).find(({ localName }) => localName === name)?.value;

/** The root of an archive's part, if there is such a part. */
export function parseXml(bytes: Uint8Array | undefined): Element | undefined {
  if (!bytes) return undefined;
  const parser = new DOMParser({ onError: onErrorStopParsing });
  const root = parser.parseFromString(new TextDecoder().decode(bytes), "text/xml").documentElement ?? undefined;
  for (let level = childrenOf(root), depth = 1; level.length > 0; level = level.flatMap(childrenOf))
    assertDepth(depth++);
  return root;
}
