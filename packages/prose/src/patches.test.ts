import { expect, test } from "vitest";
import { coversText, wholeTextFrom } from "./patches";

const typed = (start: number, end: number) => ({ start, end, origin: "typed" }) as const;

test("ranges cover a text only with no gap, overlap, empty range or overhang", () => {
  expect(coversText([typed(0, 2), typed(2, 4)], "abcd")).toBe(true);
  expect(coversText([typed(0, 1), typed(2, 4)], "abcd")).toBe(false);
  expect(coversText([typed(0, 3), typed(2, 4)], "abcd")).toBe(false);
  expect(coversText([typed(0, 0), typed(0, 4)], "abcd")).toBe(false);
  expect(coversText([typed(0, 5)], "abcd")).toBe(false);
});

test.each(["", "abcd"])("one origin covers %j", (text) =>
  expect(coversText(wholeTextFrom("writer", text), text)).toBe(true),
);
