import { expect, it } from "vitest";
import { diffPieces } from "./word-diff";

it("shows neighbouring changed words as one phrase", () => {
  expect(diffPieces("I proudly spearheaded it.", "I helped run it.")).toEqual([
    { kept: "I ", removed: "proudly spearheaded", added: "helped run" },
    { kept: " it.", removed: "", added: "" },
  ]);
});

it.each([
  ["I led 40 agents.", "I led 12 agents."],
  ["Gone.", ""],
  ["one ".repeat(900), "two ".repeat(900)],
])("loses no word of either text (%#)", (before, after) => {
  const pieces = diffPieces(before, after);
  expect(pieces.map(({ kept, removed }) => kept + removed).join("")).toBe(before);
  expect(pieces.map(({ kept, added }) => kept + added).join("")).toBe(after);
});
