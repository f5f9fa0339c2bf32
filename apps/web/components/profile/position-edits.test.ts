import { expect, test } from "vitest";
import { confirmAll, countDoubts, withName } from "./doubts";
import { mergeWithAbove, notAJob, splitAt, swapNames } from "./position-edits";
import { toForm, toResume } from "./resume-form";
import { markSource } from "./source-marks";

const position = (title, employer, rest = {}) => ({
  title,
  employer,
  start: null,
  end: null,
  location: null,
  achievements: [],
  doubtful: [],
  ...rest,
});
const EMPTY = { links: [], summary: [], skills: [], education: [], sections: [], unplaced: [] };
const formOf = (...positions) => toForm("Resume", { ...EMPTY, name: "Ada", doubtful: ["name"], positions });
const after = (edit, form, index, ...rest) => toResume({ ...form, ...edit(form, form.positions[index], ...rest) });

const BAKER = position("Baker", "Crumb", { start: "2019", end: "present", achievements: ["Baked rye."] });

test("a swap settles both names", () => {
  const form = formOf(position("Crumb", "Baker", { doubtful: ["title"] }));
  expect(after(swapNames, form, 0).positions).toEqual([position("Baker", "Crumb")]);
});

test("a merge joins the halves of a heading, with their marks", () => {
  const form = formOf(position(null, "Crumb"), { ...BAKER, employer: null, doubtful: ["title"] });
  expect(after(mergeWithAbove, form, 1).positions).toEqual([{ ...BAKER, doubtful: ["title"] }]);
});

test("a merge keeps a heading that is left over as a line", () => {
  const form = formOf(BAKER, position("Night shift", "Crumb", { start: "2020", end: "2021", achievements: ["Led."] }));
  expect(after(mergeWithAbove, form, 1).positions).toEqual([
    { ...BAKER, achievements: ["Baked rye.", "Night shift, 2020 – 2021", "Led."] },
  ]);
});

test.each([
  ["Porter at Dock Hotel, Hull (Mar 2015 – 2019)", { location: "Hull", start: "2015-03", end: "2019" }],
  ["2015-present | Porter | Dock Hotel", { start: "2015", end: "present" }],
  ["Porter – Dock Hotel 2015 to 2019", { start: "2015", end: "2019" }],
  ["Porter, Dock Hotel, 13/2015 - 2019", { location: "13/2015, 2019" }],
])("a split at %j makes it a heading to check", (heading, rest) => {
  const form = formOf({ ...BAKER, achievements: ["Baked rye.", heading, "Carried bags."] });
  expect(after(splitAt, form, 0, 1).positions).toEqual([
    BAKER,
    position("Porter", "Dock Hotel", { ...rest, achievements: ["Carried bags."], doubtful: ["title", "employer"] }),
  ]);
});

test("what is not a job keeps its words, in one section", () => {
  const form = formOf(position("Career break", null), BAKER);
  const once = { ...form, ...notAJob(form, form.positions[0]) };
  expect(after(notAJob, once, 0)).toMatchObject({
    positions: [],
    sections: [{ heading: "Other", lines: ["Career break", "Baker, Crumb, 2019 – Present", "Baked rye."] }],
  });
});

test("typing clears one mark, and confirming all of them", () => {
  const form = formOf({ ...BAKER, doubtful: ["title", "employer"] });
  expect(countDoubts(toResume(form))).toBe(3);
  expect(withName(form.positions[0], "title", "Cook").doubtful).toEqual(["employer"]);
  expect(countDoubts({ ...form, ...confirmAll(form) })).toBe(0);
});

test("each name is marked in its own heading", () => {
  const source = "Ada\nA Baker.\nBaker, Crumb\nBaked rye.\nBaker, Crust\nBaked rye.";
  const marks = markSource(source, formOf(BAKER, { ...BAKER, employer: "Crust", doubtful: ["title"] }));
  const shown = marks.reduceRight(
    (text, { start, end, doubtful }) =>
      `${text.slice(0, start)}[${text.slice(start, end)}${doubtful ? "?" : ""}]${text.slice(end)}`,
    source,
  );
  expect(shown).toBe("[Ada?]\nA Baker.\n[Baker], [Crumb]\nBaked rye.\n[Baker?], [Crust]\nBaked rye.");
});
