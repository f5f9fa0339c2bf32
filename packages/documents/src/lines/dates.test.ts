import { expect, it } from "vitest";
import { findDates } from "./dates";

it.each([
  ["Sept. 2019 – Mar 2021", "2019-09", "2021-03"],
  ["3/2019-11/2021", "2019-03", "2021-11"],
  ["2019-03 to 2021-11", "2019-03", "2021-11"],
  ["2019-2021", "2019", "2021"],
  ["2019-21", "2019", "2021"],
  ["Nov - Feb 2021", "2020-11", "2021-02"],
  ["June 3rd, 2019 until today", "2019-06", "present"],
  ["01/02/2019 - 25/02/2020", "2019", "2020-02"],
  ["Jan '98 - Dec '03", "1998-01", "2003-12"],
  ["Summer 2017, 2018", "2017", "2018"],
  ["2020 –", "2020", "present"],
  ["May, 2020", "2020-05", "2020-05"],
])("reads %s", (text, start, end) => {
  expect(findDates(text)).toMatchObject({ start, end, before: "", after: "" });
});

it.each(["from 22 to 13", "$2000", "24/7", "4.7 out of 5", "12000 units"])("finds no date in %s", (text) => {
  expect(findDates(text)).toBeNull();
});
