import { expect, it } from "vitest";
import { groupProblems } from "./passages";

const text = "One is here. Two is here. Three is here. Four is here.";
const on = (quote) => ({ start: text.indexOf(quote), end: text.indexOf(quote) + quote.length });
const groups = (...quotes) =>
  groupProblems(text, quotes.map(on)).map(({ start, end, problems }) => [text.slice(start, end), problems.length]);

it("groups by sentence", () => {
  expect(groups("Four", "One", "One is")).toEqual([
    ["One is here.", 2],
    ["Four is here.", 1],
  ]);
});

it("merges overlaps along a chain", () => {
  expect(groups("here. Three", "One", "here. Two")).toEqual([["One is here. Two is here. Three is here.", 3]]);
});
