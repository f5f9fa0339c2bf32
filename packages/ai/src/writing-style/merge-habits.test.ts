import { type Habits, NO_HABITS } from "@sincerely/core";
import { expect, test } from "vitest";
import { mergeHabits, NO_HABIT_STATE } from "./merge-habits";

const after = (texts: Partial<Habits>[], weight = 1) =>
  texts.reduce((state, habits) => mergeHabits(state, { ...NO_HABITS, ...habits }, () => weight), NO_HABIT_STATE).values;

test("a habit that a text does not show stays as it is", () => {
  expect(after([{ dashes: 2, spelling: "uk" }, { commas: 4 }])).toEqual({
    ...NO_HABITS,
    dashes: 2,
    spelling: "uk",
    commas: 4,
  });
});

test("a few words start no habit", () => expect(after([{ commas: 0 }], 0.1)).toEqual(NO_HABITS));

test("one outlier flips no choice, and a lasting change does", () => {
  const signOffAfter = (changed: number) =>
    after([...Array(20).fill({ signOff: "best" }), ...Array(changed).fill({ signOff: "cheers" })]).signOff;
  expect([signOffAfter(1), signOffAfter(5)]).toEqual(["best", "cheers"]);
});
