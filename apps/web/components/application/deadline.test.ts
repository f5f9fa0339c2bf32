import { expect, it } from "vitest";
import { describeNearDeadline } from "./deadline";

it.each([
  ["2027-01-29", "Past deadline"],
  ["2027-01-30", "Due today"],
  ["2027-01-31", "Due tomorrow"],
  ["2027-02-06", "Due in 7 days"],
  ["2027-02-07", null],
])("describes %s late on 30 January", (deadline, words) => {
  expect(describeNearDeadline(deadline, new Date(2027, 0, 30, 23, 30))).toBe(words);
});
