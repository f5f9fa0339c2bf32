import { expect, it } from "vitest";
import { askedLength } from "./lengths";

const TEXT = "word ".repeat(200);

it.each([
  ["shorter", -1, 160],
  ["too long, fit 170 words", -1, 170],
  ["under 170", -1, 170],
  ["make it 30 words shorter", -1, 170],
  ["cut 20 words", -1, 180],
  ["shorten it by about 50 words", -1, 150],
  ["cut it from 200 words to 120 words", -1, 120],
  ["cut it in half", -1, 100],
  ["trim 10%", -1, 180],
  ["make it 50 words longer", 1, 250],
  ["at least 300 words", 1, 300],
])("reads %j, of 200 words", (ask, direction, max) => expect(askedLength(ask, TEXT, direction).max).toBe(max));

it("tells characters from words", () => {
  expect(askedLength("max 1,000 characters", TEXT, -1)).toMatchObject({ max: 1000, unit: "characters" });
});
