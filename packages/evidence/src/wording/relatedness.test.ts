import fc from "fast-check";
import { expect, it } from "vitest";
import { relatedness } from "./relatedness";

it("ranks the same words above near-synonyms, and those above nothing", () => {
  expect(relatedness("Train staff", "trained the staff")).toBe(1);
  expect(relatedness("Train staff", "Coached colleagues")).toBeCloseTo(0.7);
  expect(relatedness("Train staff", "Baked bread")).toBe(0);
});

it("is symmetric and stays between 0 and 1", () => {
  const text = fc
    .array(fc.oneof(fc.constantFrom("led", "manage", "team", "staff", "the"), fc.string()))
    .map((words) => words.join(" "));
  const law = fc.property(
    text,
    text,
    (a, b) => relatedness(a, b) === relatedness(b, a) && relatedness(a, b) >= 0 && relatedness(a, b) <= 1,
  );
  fc.assert(law, { seed: 4 });
});
