import { expect, test } from "vitest";
import { placesIn } from "./places";
import { hasUnreadableDate, newLine, newPosition, newSection, toForm, toResume } from "./resume-form";

const resume = {
  name: "Ada Example",
  email: "ada@example.com",
  phone: null,
  location: "Leeds",
  links: ["example.com/ada"],
  summary: ["Baker."],
  positions: [
    { employer: "Crumb", title: "Baker", start: "2019-03", end: "present", location: null, achievements: ["Baked."] },
  ],
  skills: ["Lamination"],
  education: ["Diploma in Baking"],
  sections: [{ heading: "Awards", lines: ["Best loaf"] }],
  unplaced: ["Driving licence"],
};
const form = toForm("Bakery", resume);

test("an untouched form gives back the same resume", () => {
  expect(toResume(form)).toEqual(resume);
});

test("rows that were added and left blank are not stored", () => {
  const padded = {
    ...form,
    phone: "  ",
    summary: [...form.summary, newLine(" ")],
    positions: [newPosition(), ...form.positions],
    sections: [...form.sections, newSection()],
  };
  expect(toResume(padded)).toEqual(resume);
});

test("lines pasted into one row are stored as a line each", () => {
  expect(toResume({ ...form, education: [newLine("One\n\nTwo")] }).education).toEqual(["One", "Two"]);
});

test("lines under a blank heading are kept", () => {
  expect(toResume({ ...form, sections: [newSection("", ["Choir"])] }).sections).toEqual([
    { heading: "Other", lines: ["Choir"] },
  ]);
});

test("a half-typed date is noticed, and the last readable one is stored", () => {
  const typing = { ...form, positions: [{ ...newPosition(), start: { text: "Mar 20", value: "2019-03" } }] };
  expect([hasUnreadableDate(form), hasUnreadableDate(typing)]).toEqual([false, true]);
  expect(toResume(typing).positions[0].start).toBe("2019-03");
});

test.each(placesIn(form))("a line moved to $name is stored once", ({ add }) => {
  const moved = toResume({ ...form, ...add(form.unplaced[0]), unplaced: [] });
  expect(JSON.stringify(moved).match(/Driving licence/g)).toHaveLength(1);
});
