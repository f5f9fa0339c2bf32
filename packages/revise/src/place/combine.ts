import { overlaps, type Patch } from "@sincerely/core";
import { applyPatches } from "@sincerely/prose";

/** A patch without the words that it leaves as they are at either end. */
function narrowed({ start, end, quote, replacement }: Patch) {
  const [old = [], fresh = []] = [quote, replacement].map((text) => text.split(/(?=\s)/));
  const sharedLength = (a: string[], b: string[]) => {
    const differsAt = a.findIndex((word, at) => word !== b[at]);
    return differsAt < 0 ? a.length : differsAt;
  };
  const head = sharedLength(old, fresh);
  const tail = sharedLength(old.slice(head).reverse(), fresh.slice(head).reverse());
  return {
    start: start + old.slice(0, head).join("").length,
    end: end - old.slice(old.length - tail).join("").length,
    replacement: fresh.slice(head, fresh.length - tail).join(""),
  };
}

/** Two patches on one stretch of `text` as one. Null when they change the same words. */
export function combinePatches(text: string, earlier: Patch, later: Patch): Patch | null {
  const [first, second] = [narrowed(earlier), narrowed(later)];
  const isSameSpot = first.start === second.start;
  const areAdditions = first.start === first.end && second.start === second.end;
  if (overlaps(first, second) || (isSameSpot && (!areAdditions || first.replacement === second.replacement)))
    return null;
  const [start, end] = [Math.min(earlier.start, later.start), Math.max(earlier.end, later.end)];
  const both = isSameSpot ? [{ ...first, replacement: first.replacement + second.replacement }] : [first, second];
  const target = applyPatches(text, both);
  return {
    start,
    end,
    quote: text.slice(start, end),
    replacement: target.slice(start, end + target.length - text.length),
  };
}
