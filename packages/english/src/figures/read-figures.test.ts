import { expect, it } from "vitest";
import { tokenize } from "../tokens";
import { hasFigure, readDuration, readFigures } from "./read-figures";

it.each([
  ["3-5 years in payroll", 36],
  ["Five (5) years' payroll", 60],
  ["2 or more years of payroll", 24],
  ["18+ months in payroll", 18],
  ["A 4-year degree", undefined],
  ["At least 18 years old", undefined],
  ["40 hours a week", undefined],
])("reads the least time in %j", (text, months) => expect(readDuration(text)?.months).toBe(months));

it("takes a number for a figure, but not a name or a pronoun", () => {
  expect(
    ["Led twelve nurses", "Saved $4k", "The COVID-19 ward", "One of the team", "Used S3"].filter(hasFigure),
  ).toEqual(["Led twelve nurses", "Saved $4k"]);
});

it.each([
  ["half a dozen crews", 6, "count"],
  ["a quarter of a million dollars", 250_000, "money"],
  ["in a quarter of an hour", 900, "time"],
  ["a quarter of them", 25, "percent"],
])("reads %j as one figure", (text, value, unit) =>
  expect(readFigures(tokenize(text))).toMatchObject([{ value, unit }]),
);

it("reads the short end of a span of years as a year", () => {
  expect(readFigures(tokenize("in 2023-24 and 2019–21")).map(({ value }) => value)).toEqual([2023, 2024, 2019, 2021]);
});
