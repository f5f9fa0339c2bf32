import type { Element } from "@xmldom/xmldom";
import { type Format, onlySet } from "../flow/flow";
import { attribute, childrenOf, find } from "../formats/xml";

/** The format of a paragraph or a run: that of its style, and then its own. */
export type Styles = { ofParagraph(paragraph: Element): Format; ofRun(run: Element): Format };

// Styles may be based on each other in a ring.
const LONGEST_STYLE_CHAIN = 10;
// Word's outline levels run from 0 to 8, and 9 means body text.
const BODY_OUTLINE_LEVEL = 9;
const TWIPS_IN_POINT = 20;

export const isOn = (element?: Element) => element && !/^(?:0|false|off)$/.test(attribute(element) ?? "");
const toNumber = (value: string | undefined, per = 1) =>
  value && Number.isFinite(Number(value)) ? Number(value) / per : undefined;

/** The format set directly on a paragraph, run or style. */
function ownFormat(element: Element | undefined): Format {
  const [paragraph, run] = [find(element, "pPr"), find(element, "rPr")];
  const outline = toNumber(attribute(find(paragraph, "outlineLvl")));
  const list = find(paragraph, "numPr");
  const [strike, doubleStrike] = [isOn(find(run, "strike")), isOn(find(run, "dstrike"))];
  return onlySet({
    size: toNumber(attribute(find(run, "sz")), 2),
    bold: isOn(find(run, "b")),
    italic: isOn(find(run, "i")),
    hidden: isOn(find(run, "vanish")),
    struck: strike || (doubleStrike ?? strike),
    font: attribute(find(run, "rFonts"), "ascii"),
    level: outline === undefined ? undefined : (outline + 1) % (BODY_OUTLINE_LEVEL + 1),
    listed: list && attribute(find(list, "numId")) !== "0",
    before: toNumber(attribute(find(paragraph, "spacing"), "before"), TWIPS_IN_POINT),
    after: toNumber(attribute(find(paragraph, "spacing"), "after"), TWIPS_IN_POINT),
  });
}

export function readStyles(root: Element | undefined): Styles {
  const styles = new Map(childrenOf(root).map((style) => [attribute(style, "styleId"), style]));
  const defaults = {
    ...ownFormat(find(root, "docDefaults", "rPrDefault")),
    ...ownFormat(find(root, "docDefaults", "pPrDefault")),
  };
  const resolved = new Map<string, Format>();
  const resolve = (id: string | undefined, depth = 0): Format => {
    if (!id || depth > LONGEST_STYLE_CHAIN) return {};
    const style = styles.get(id);
    const level = id === "Title" ? 1 : toNumber(/^Heading(\d)$/.exec(id)?.[1]);
    const format = resolved.get(id) ?? {
      ...resolve(attribute(find(style, "basedOn")), depth + 1),
      ...(level && { level }),
      ...ownFormat(style),
    };
    resolved.set(id, format);
    return format;
  };
  return {
    ofParagraph: (paragraph) => ({
      ...defaults,
      ...resolve(attribute(find(paragraph, "pPr", "pStyle")) ?? "Normal"),
      ...ownFormat(paragraph),
    }),
    ofRun: (run) => ({ ...resolve(attribute(find(run, "rPr", "rStyle"))), ...ownFormat(run) }),
  };
}
