import { expect, test } from "vitest";
import { readPassage } from "../passage/passage";
import { estimateFormality } from "../scales";
import { readTable } from "../tone/model";
import { fitTable } from "./fit-table";
import { RECIPES } from "./recipes";
import { solveRidge } from "./ridge";

test("ridge regression finds the solution worked by hand", () => {
  const row = (amounts: number[], target: number) => ({
    columns: Int32Array.of(0, 1),
    amounts: new Float64Array(amounts),
    target,
  });
  // (XᵀX + I) is [[3, 1], [1, 2]] and Xᵀy is [5, 4].
  expect([...solveRidge([row([1, 0], 1), row([1, 1], 4)], 2, 1)]).toEqual([expect.closeTo(1.2), expect.closeTo(1.4)]);
});

test("a table carries a rated word over to a new sentence", () => {
  const ratings = ["one", "two", "six", "ten", "all"].flatMap((word) => [
    { text: `We saw ${word} plums.`, score: 2 },
    { text: `We saw ${word} figs.`, score: -2 },
  ]);
  const model = readTable(fitTable(ratings, { ...RECIPES.formality, penalty: 0.1 }));
  const score = (text: string) => estimateFormality(readPassage(text), model);
  expect(score("We ate the plums.") - score("We ate the figs.")).toBeGreaterThan(0.3);
});
