import { expect, test } from "vitest";
import { countWords } from "./length";

test("counts runs between spaces, and not lone punctuation", () => {
  expect(countWords(" I’m a full-stack engineer — $1.2M\n- saved ")).toBe(6);
  expect(countWords("")).toBe(0);
});
