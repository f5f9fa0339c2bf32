import { expect, test } from "vitest";
import { addTags } from "./add-tags";

test("parts entries at commas outside brackets", () => {
  expect(addTags([], "SQL, AWS (EC2, S3), cash handling")).toEqual(["SQL", "AWS (EC2, S3)", "cash handling"]);
});

test("skips blanks and repeats, whatever their case", () => {
  expect(addTags(["Excel"], "excel, , Go,go,")).toEqual(["Excel", "Go"]);
});
