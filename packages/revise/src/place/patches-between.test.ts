import { applyPatches } from "@sincerely/prose";
import fc from "fast-check";
import { expect, it } from "vitest";
import { patchesBetween } from "./patches-between";

const SENTENCES = ["I bake bread.", "I bake good bread.", "Ovens are hot.", "We open at six!", "Dear Sam,", "- Rye"];
const text = fc
  .array(fc.tuple(fc.constantFrom(...SENTENCES), fc.constantFrom(" ", "\n", "\n\n")), { maxLength: 8 })
  .map((parts) => parts.flat().join("").trim());

it("gives patches that do not overlap, quote the text, and together make the target", () => {
  fc.assert(
    fc.property(text, text, (before, after) => {
      const patches = patchesBetween(before, after);
      expect(applyPatches(before, patches)).toBe(after);
      for (const [at, { start, end, quote }] of patches.entries()) {
        expect(before.slice(start, end)).toBe(quote);
        expect(start).toBeGreaterThanOrEqual(patches[at - 1]?.end ?? 0);
      }
    }),
    { numRuns: 2_000 },
  );
});

it("gives each reworded sentence a patch of its own, and a move one patch", () => {
  const before = "I am a baker of bread. I am fond of early mornings.\n\nOvens are hot.";
  expect(patchesBetween(before, before.replaceAll("I am", "I'm"))).toHaveLength(2);
  expect(patchesBetween(before, "Ovens are hot.\n\nI am a baker of bread. I am fond of early mornings.")).toHaveLength(
    1,
  );
});
