import { expect, test } from "vitest";
import { readDate, showDate, showFact } from "./date-text";

test.each([
  ["2021", "2021"],
  ["2021-09", "2021-09"],
  ["9/2021", "2021-09"],
  [" Sept. 2021 ", "2021-09"],
  ["september, 2021", "2021-09"],
  ["Now", "present"],
  ["  ", null],
])("reads %j", (typed, stored) => {
  expect(readDate(typed, "end")).toBe(stored);
});

test.each(["21", "13/2021", "0/2021", "Ma 2021", "2019-2021", "1/2/2021", "last spring"])("refuses %j", (typed) => {
  expect(readDate(typed, "end")).toBeUndefined();
});

test("a position cannot start at present", () => {
  expect(readDate("present", "start")).toBeUndefined();
});

test.each(["2021", "2021-01", "2021-12", "present", null])("reads back %j as it is shown", (stored) => {
  expect(readDate(showDate(stored), "end")).toBe(stored);
});

test("shows a position's dates by month, and leaves the user's own words alone", () => {
  const text = "Nurse at St Mary's (2016-10 to 2021-08)";
  expect(showFact({ kind: "position", text })).toBe("Nurse at St Mary's (Oct 2016 to Aug 2021)");
  expect(showFact({ kind: "note", text })).toBe(text);
});
