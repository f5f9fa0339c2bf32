/// <reference path="./css-tree-parser.d.ts" />
import { compile } from "css-select";
import type { CssNode } from "css-tree";
import parseCss from "css-tree/parser";
import { parse as parseSelectors, type Selector } from "css-what";
import type { AnyNode, Document, Element } from "domhandler";
import { DomUtils } from "htmlparser2";
import { tooComplex } from "../formats/limits";
import { BROWSER_STYLES } from "./browser-styles";

/** The properties that are set on an element itself, with margins, paddings and `font` spelled out. */
export type Style = Partial<Record<string, string>>;
type Declaration = { property: string; value: string; important: boolean };
type Rule = { matches(element: Element): boolean; rank: number; order: number; declarations: Declaration[] };

const READ =
  /^(?:display|visibility|opacity|transition|animation|float|left|top|font|margin|padding|flex|grid|white-|text-|mso-hide)/;
// The page is read as a wide screen shows it.
const OTHER_MEDIA = /^(?!.*screen).*print|max-(?:device-)?width|width ?<|prefers-/;
const RAW = { parseValue: false, parseRulePrelude: false, parseAtrulePrelude: false };
// Rules tried on elements, in all. Both can be many, so their product needs a limit of its own.
const MAX_MATCHES = 5_000_000;

/** Gives each element's style by the page's own style sheets and `style` attributes. */
export function readCascade(page: Document): (element: Element) => Style {
  const sheets = DomUtils.getElementsByTagName("style", page).filter(
    ({ attribs, parent }) =>
      !OTHER_MEDIA.test(attribs.media ?? "") && !(parent && "name" in parent && parent.name === "noscript"),
  );
  const rules = new Map<string, Rule[]>();
  let order = 0;
  for (const [index, css] of [BROWSER_STYLES, ...sheets.map(DomUtils.textContent)].entries()) {
    for (const { selectors, declarations } of rulesOf(parseCss(css, RAW))) {
      for (const { key, specificity, matches } of compileAll(selectors)) {
        const sameKey = rules.get(key) ?? [];
        sameKey.push({ matches, declarations, rank: index === 0 ? -1 : specificity, order: order++ });
        rules.set(key, sameKey);
      }
    }
  }
  let tried = 0;
  return (element) => {
    const { class: classes = "", id, style } = element.attribs;
    const keys = new Set(["", element.name, `#${id}`, ...classes.split(/\s+/).map((name) => `.${name}`)]);
    const candidates = [...keys].flatMap((key) => rules.get(key) ?? []);
    tried += candidates.length;
    if (tried > MAX_MATCHES) throw tooComplex();
    const matching = candidates.filter(({ matches }) => matches(element));
    const all = [
      ...matching.sort((a, b) => a.rank - b.rank || a.order - b.order).flatMap(({ declarations }) => declarations),
      ...(style ? declarationsOf(parseCss(style, { ...RAW, context: "declarationList" })) : []),
    ];
    const ranked = all.sort((a, b) => Number(a.important) - Number(b.important));
    return Object.fromEntries(ranked.flatMap(({ property, value }) => spellOut(property, value)));
  };
}

const childrenOf = (node: CssNode | null) => (node && "children" in node ? (node.children?.toArray() ?? []) : []);
const rawText = (node: CssNode | null) => (node?.type === "Raw" ? node.value.trim() : "");

function rulesOf(sheet: CssNode | null): { selectors: string; declarations: Declaration[] }[] {
  return childrenOf(sheet).flatMap((node) => {
    if (node.type === "Atrule" && /^(?:media|layer|supports)$/.test(node.name))
      return OTHER_MEDIA.test(rawText(node.prelude)) ? [] : rulesOf(node.block);
    if (node.type !== "Rule") return [];
    const declarations = declarationsOf(node.block);
    return declarations.length > 0 ? { selectors: rawText(node.prelude), declarations } : [];
  });
}

const declarationsOf = (block: CssNode): Declaration[] =>
  childrenOf(block).flatMap((node) => {
    if (node.type !== "Declaration" || !READ.test(node.property.toLowerCase())) return [];
    const [property, value] = [node.property.toLowerCase(), rawText(node.value).toLowerCase()];
    return { property, value, important: node.important !== false };
  });

const tagOrName = (part: Selector): string | undefined => {
  if (part.type === "tag") return part.name.toLowerCase();
  if (part.type !== "attribute") return undefined;
  if (part.name === "class" && part.action === "element") return `.${part.value}`;
  return part.name === "id" && part.action === "equals" ? `#${part.value}` : undefined;
};

/** `key` is a class, id or tag that a matching element must have, so that few rules are tried on each. */
function compileAll(selectors: string) {
  const compileOne = (parts: Selector[]) => {
    const subject = parts.slice(parts.findLastIndex(({ type }) => /descendant|child|adjacent|sibling/.test(type)) + 1);
    const weights = parts.map((part): number =>
      tagOrName(part)?.startsWith("#")
        ? 10_000
        : /attribute|pseudo/.test(part.type)
          ? 100
          : Number(part.type === "tag"),
    );
    const key = subject.map(tagOrName).findLast(Boolean) ?? "";
    return { key, specificity: weights.reduce((a, b) => a + b, 0), matches: compile<AnyNode, Element>([parts]) };
  };
  return ifValid(() => parseSelectors(selectors)).flatMap((parts) => ifValid(() => [compileOne(parts)]));
}

/** As in a browser, a selector that is not understood matches nothing. */
function ifValid<Item>(read: () => Item[]): Item[] {
  try {
    return read();
  } catch {
    return [];
  }
}

function spellOut(property: string, value: string): [string, string | undefined][] {
  if (property === "text-decoration-line") return [["text-decoration", value]];
  if (property === "font" && value !== "inherit") {
    const [, size, family] = /(?:^| )([\d.]{1,9}(?:p[tx]|r?em|%))\S* (.*)/.exec(value) ?? [];
    return Object.entries({
      "font-size": size,
      "font-family": family,
      "font-weight": /\b(?:bold|[6-9]00)(?= )/.exec(value)?.[0] ?? "normal",
      "font-style": /\bitalic /.test(value) ? "italic" : "normal",
    });
  }
  if (property !== "margin" && property !== "padding") return [[property, value]];
  const [top, right = top, bottom = top, left = right] = value.split(/\s+/);
  return Object.entries({ top, right, bottom, left }).map(([side, length]) => [`${property}-${side}`, length]);
}
