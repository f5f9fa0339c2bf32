import type { Element } from "@xmldom/xmldom";

/** The formatting that hints at a paragraph's part in a document. Sizes are half-points, spaces are twips. */
export type Formatting = {
  size?: number;
  bold?: boolean;
  hidden?: boolean;
  level?: number;
  listed?: boolean;
  before?: number;
  after?: number;
};

// Styles may be based on each other in a ring.
const LONGEST_STYLE_CHAIN = 10;
// Word's outline levels run from 0 to 8, and 9 means body text.
const BODY_OUTLINE_LEVEL = 9;

export const childrenOf = (element: Element | undefined): Element[] =>
  Array.from(element?.childNodes ?? []).filter((node): node is Element => node.nodeType === node.ELEMENT_NODE);

/** The descendant reached by these local names, one step each. */
export const find = (element: Element | undefined, ...path: string[]): Element | undefined =>
  path.reduce((parent, name) => childrenOf(parent).find((child) => child.localName === name), element);

export const attribute = (element: Element | undefined, name = "val"): string | undefined =>
  element?.getAttribute(`${element.prefix}:${name}`) ?? undefined;

const isOn = (element?: Element) => element && !/^(?:0|false|off)$/.test(attribute(element) ?? "");
const toNumber = (value?: string) => (value && Number.isFinite(Number(value)) ? Number(value) : undefined);

/** The formatting set directly on a paragraph, run or style. What it does not set is left out. */
export function ownFormatting(element: Element | undefined): Formatting {
  const [paragraph, run] = [find(element, "pPr"), find(element, "rPr")];
  const outline = toNumber(attribute(find(paragraph, "outlineLvl")));
  const list = find(paragraph, "numPr");
  const all: Formatting = {
    size: toNumber(attribute(find(run, "sz"))),
    bold: isOn(find(run, "b")),
    hidden: isOn(find(run, "vanish")),
    level: outline === undefined ? undefined : (outline + 1) % (BODY_OUTLINE_LEVEL + 1),
    listed: list && attribute(find(list, "numId")) !== "0",
    before: toNumber(attribute(find(paragraph, "spacing"), "before")),
    after: toNumber(attribute(find(paragraph, "spacing"), "after")),
  };
  return Object.fromEntries(Object.entries(all).filter(([, value]) => value !== undefined));
}

/** Gives the formatting of a paragraph style by its id, with all that it inherits. */
export function readStyles(root: Element | undefined): (id: string | undefined) => Formatting {
  const styles = new Map(childrenOf(root).map((style) => [attribute(style, "styleId"), style]));
  const defaults = {
    ...ownFormatting(find(root, "docDefaults", "rPrDefault")),
    ...ownFormatting(find(root, "docDefaults", "pPrDefault")),
  };
  const resolve = (id: string | undefined, depth: number): Formatting => {
    if (!id || depth > LONGEST_STYLE_CHAIN) return defaults;
    const style = styles.get(id);
    const level = id === "Title" ? 1 : toNumber(/^Heading(\d)$/.exec(id)?.[1]);
    return {
      ...resolve(attribute(find(style, "basedOn")), depth + 1),
      ...(level && { level }),
      ...ownFormatting(style),
    };
  };
  const resolved = new Map<string, Formatting>();
  return (id = "Normal") => {
    const formatting = resolved.get(id) ?? resolve(id, 0);
    resolved.set(id, formatting);
    return formatting;
  };
}
