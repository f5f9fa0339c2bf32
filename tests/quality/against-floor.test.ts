import { expect, it } from "vitest";
import { againstFloor } from "./against-floor";

const score = { count: 2, of: 4, wrong: ["first", "second"] };

it.each([
  { atLeast: 2, of: 4 },
  { atMost: 2, of: 4 },
])("passes a score at %o", (floor) => {
  expect(againstFloor(score, floor)).toBeNull();
});

it.each([
  { atLeast: 3, of: 4 },
  { atMost: 1, of: 4 },
])("lists the wrong cases of a score worse than %o", (floor) => {
  expect(againstFloor(score, floor)).toMatch(/worse.*\n- first\n- second$/);
});

it.each([
  [{ atLeast: 1, of: 4 }, "{ atLeast: 2, of: 4 }"],
  [{ atMost: 3, of: 4 }, "{ atMost: 2, of: 4 }"],
  [{ atMost: 2, of: 5 }, "{ atMost: 2, of: 4 }"],
])("gives the floor to write in place of %o", (floor, wanted) => {
  expect(againstFloor(score, floor)).toContain(wanted);
});
