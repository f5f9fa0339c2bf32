import type { Element } from "domhandler";
import { type Format, onlySet } from "../flow/flow";
import { toPoints } from "../formats/length";
import type { Style } from "./cascade";

/** `keepsBreaks`: the line ends of the source are shown. */
export type PageFormat = Format & { size: number; keepsBreaks?: boolean };

// In points. Smaller type is there for machines.
const SMALLEST_SHOWN = 2;
// A page is pushed this far, in points, only to put something out of sight.
const OFF_SCREEN = -700;

/** The format inside an element, given that around it. */
export function formatOf({ name, attribs }: Element, style: Style, around: PageFormat): PageFormat {
  const is = (property: string, pattern: RegExp) => {
    const value = style[property];
    return value === undefined || value === "inherit" ? undefined : pattern.test(value);
  };
  const size = toPoints(style["font-size"], around.size) ?? around.size;
  const own = onlySet({
    bold: is("font-weight", /^(?:bold|[6-9]00)/),
    italic: is("font-style", /^(?:italic|oblique)/),
    // No descendant can undo it.
    struck: is("text-decoration", /line-through/) || undefined,
    font: (style["font-family"] ?? attribs.face)?.split(",")[0]?.replace(/["']/g, "").trim(),
    link: name === "a" && attribs.href ? withoutRedirect(attribs.href.trim()) : undefined,
    level: Number(/^h([1-6])$/.exec(name)?.[1]) || undefined,
  });
  const keepsBreaks = is("white-space", /^(?:pre|break-spaces)/) ?? around.keepsBreaks;
  return { ...around, ...own, size, hidden: size < SMALLEST_SHOWN, keepsBreaks };
}

/** Whether an element is out of sight, with all that is in it. */
export function isHidden({ name }: Element, style: Style): boolean {
  // Some pages hide everything until a script has run.
  if (name === "html" || name === "body") return false;
  const isPushedOut = ["left", "top", "text-indent"].some((side) => (toPoints(style[side], 0) ?? 0) < OFF_SCREEN);
  // What fades in as the page is scrolled starts out clear too.
  const isClear = Number(style.opacity) === 0 && !style.transition && !style.animation;
  return (
    style.display === "none" || style.visibility === "hidden" || style["mso-hide"] === "all" || isPushedOut || isClear
  );
}

/** Google Docs sends every link through its own site. */
function withoutRedirect(address: string): string {
  const query = /^https:\/\/www\.google\.com\/url\?(.*)/.exec(address)?.[1];
  return new URLSearchParams(query).get("q") ?? address;
}
