import { listFacts } from "@sincerely/core";
import { expect, it } from "vitest";
import { parseJsonResume } from "./json-resume";

const read = (json: object) => parseJsonResume(JSON.stringify({ basics: { name: "Ada Moss" }, ...json }));

it.each([
  ["28/02/2021", "2017-09"],
  ["02/28/2021", "2017-01"],
  ["03/02/2021", "2017"],
  ["2021-02-28", "2017"],
])("reads 01/09/2017 beside %s as %s", (endDate, start) => {
  expect(read({ work: [{ startDate: "01/09/2017" }], education: [{ endDate }] }).positions[0]?.start).toBe(start);
});

it("settles nothing by dates that disagree", () => {
  const work = [{ startDate: "01/09/2017" }, { startDate: "28/02/2015", endDate: "02/28/2016" }];
  expect(read({ work }).positions.map(({ start }) => start)).toEqual(["2017", "2015-02"]);
});

it("makes no fact of a reference", () => {
  const resume = read({ references: [{ name: "Jo Hill", reference: "I led the team that Ada joined." }] });
  expect(listFacts(resume, [])).toEqual([]);
});

it("is sure of the names", () => {
  expect(read({ work: [{ name: "Ironvale" }] })).toMatchObject({ doubtful: [], positions: [{ doubtful: [] }] });
});
