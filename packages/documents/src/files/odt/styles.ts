import type { Element } from "@xmldom/xmldom";
import { type Format, onlySet } from "../flow/flow";
import { toPoints } from "../formats/length";
import { attribute, childrenOf, find } from "../formats/xml";

/** The format of a paragraph or span, given that of the text around it. */
export type Styles = (element: Element, around: Format) => Format;

// Styles may be based on each other in a ring.
const LONGEST_STYLE_CHAIN = 10;
const DEFAULT_SIZE = 12;

/** The styles in these lists. Each part has automatic styles of its own, under the same names. */
export function readStyles(...lists: (Element | undefined)[]): Styles {
  const all = lists.flatMap(childrenOf);
  const named = new Map(all.map((style) => [`${attribute(style, "family")} ${attribute(style, "name") ?? ""}`, style]));
  const resolve = (family: string, name: string | undefined, base: Format, depth = 0): Format => {
    if (!name || depth > LONGEST_STYLE_CHAIN) return base;
    const style = named.get(`${family} ${name}`);
    const inherited = resolve(family, attribute(style, "parent-style-name"), base, depth + 1);
    const level = name === "Title" ? 1 : Number(/^Heading_20_(\d)$/.exec(name)?.[1]);
    return withStyle(level ? { ...inherited, level } : inherited, style);
  };
  const defaults = withStyle({ size: DEFAULT_SIZE }, named.get("paragraph "));
  return (element, around) =>
    element.localName === "span"
      ? resolve("text", attribute(element, "style-name"), around)
      : resolve("paragraph", attribute(element, "style-name"), defaults);
}

function withStyle(base: Format, style: Element | undefined): Format {
  const [text, paragraph] = [find(style, "text-properties"), find(style, "paragraph-properties")];
  const is = (name: string, pattern: RegExp) => {
    const value = attribute(text, name);
    return value === undefined ? undefined : pattern.test(value);
  };
  const points = (element: Element | undefined, name: string) =>
    toPoints(attribute(element, name), base.size ?? DEFAULT_SIZE);
  const own = onlySet({
    size: points(text, "font-size"),
    bold: is("font-weight", /^(?:bold|[6-9]00)$/),
    italic: is("font-style", /^(?:italic|oblique)$/),
    hidden: is("display", /^none$/),
    struck: is("text-line-through-style", /^(?!none$)/),
    // A font that is declared twice gets a number the second time.
    font: attribute(text, "font-name")?.replace(/(?<=[a-z])\d$/, ""),
    level: Number(attribute(style, "default-outline-level")) || undefined,
    before: points(paragraph, "margin-top"),
    after: points(paragraph, "margin-bottom"),
  });
  return { ...base, ...own };
}
