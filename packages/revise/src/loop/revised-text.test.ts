import { applyPatches } from "@sincerely/prose";
import fc from "fast-check";
import { expect, it } from "vitest";
import { unrevised, withPatch } from "./revised-text";

it("always holds patches that turn the original into the current text", () => {
  const edit = fc.tuple(fc.nat(40), fc.integer({ min: 1, max: 8 }), fc.string({ maxLength: 6 }));
  const property = fc.property(fc.string({ minLength: 20 }), fc.array(edit), (original, edits) => {
    let revised = unrevised(original);
    for (const [start, length, replacement] of edits) {
      const quote = revised.text.slice(start, start + length);
      if (quote)
        revised = withPatch(revised, { start, end: start + quote.length, quote, replacement, reasons: [], rules: [] });
    }
    expect(applyPatches(original, revised.patches)).toBe(revised.text);
    for (const [index, { start, end, quote }] of revised.patches.entries()) {
      expect(original.slice(start, end)).toBe(quote);
      expect(start).toBeGreaterThanOrEqual(revised.patches[index - 1]?.end ?? 0);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 3_000 });
});
