import { type Fact, listFacts } from "@sincerely/core";
import { matchRequirements } from "@sincerely/evidence";
import { expect, it } from "vitest";
import { parseJob } from "./job/parse-job";
import { CASES, readCase } from "./job/testing/fixtures";
import { parseResume } from "./resume/parse-resume";

const TODAY = new Date("2027-01-15");
const fact = (text: string, kind: Fact["kind"] = "skill"): Fact => ({
  id: text,
  kind,
  text,
  position: null,
  section: null,
});
const held = (title: string, start: string | null, end: string | null): Fact => ({
  ...fact(title, "position"),
  position: { title, employer: null, location: null, start, end },
});
const isMet = (requirement: string, facts: Fact[]) =>
  matchRequirements({ requirements: [requirement] }, facts, TODAY)[0]?.factIds.length !== 0;

it.each([
  ["Python and pandas", ["SQL"], false],
  ["Python and pandas", ["Python"], false],
  ["Python and pandas", ["Python", "pandas"], true],
  ["Deep experience in Go or Rust", ["Go"], true],
  ["Java", ["JavaScript"], false],
  ["Word, Excel and Outlook", ["Excel", "Word"], false],
  ["A design tool such as Figma or Sketch", ["Sketch"], true],
  ["Advanced SQL", ["SQL"], true],
  ["Advanced Life Support certificate", ["Immediate Life Support certificate"], false],
  ["Advanced Life Support certificate", ["Advanced Life Support certificate"], true],
  ["An AWS certification", ["AWS"], false],
  ["Class A driver's license", ["Class B driver's license"], false],
  ["Valid driver's license", ["Full driving licence"], true],
  ["Project management", ["Project scheduling software"], false],
  ["Experience training staff", ["Trained new staff"], true],
  ["Able to work weekends during tax season", ["Compute taxes during tax season"], false],
  ["Fluent Spanish", ["Spanish (beginner)"], false],
  ["Rust", ["I haven't used Rust"], false],
  ["Experience with Excel", ["Excellent attendance"], false],
  ["OSHA 30", ["OSHA 10"], false],
  ["OSHA 30", ["30-hour OSHA course"], true],
  ["Confident presenter", ["Treasurer (2020 – Present)"], false],
  ["Customer success experience", ["I am looking to move into customer success"], false],
  ["Python and pandas; OR Strong Excel", ["Excel"], true],
  ["Python and pandas; OR Strong Excel", ["Python"], false],
  ["Hospitality experience", ["Hospital porter"], false],
  ["Strong communication", ["Mesa Community College"], false],
  ["Strong Excel", ["Excel"], true],
  ["Comfortable with data, ideally SQL", ["Data entry"], true],
  ["Python, ideally Django", ["Django Girls volunteer"], false],
  ["Sales experience, ideally in London", ["London"], false],
])("%s, given %j: %s", (requirement, texts, met) => {
  expect(
    isMet(
      requirement,
      texts.map((text) => fact(text)),
    ),
  ).toBe(met);
});

it.each([
  ["Bachelor's degree preferred", "Associate of Arts, Mesa College", false],
  ["Bachelor's degree preferred", "Associate degree in Business", false],
  ["Bachelor's degree", "MSc Physics", true],
  ["Bachelor's degree", "BA History, expected 2028", false],
  ["Bachelor's degree in Accounting or Finance", "B.S. Finance", true],
  ["Bachelor's degree in Accounting or Finance", "BA History", false],
  ["Master's degree", "BA History, Boston, MA", false],
  ["MSc or postgraduate study in respiratory care", "BSc Adult Nursing", false],
  ["High school diploma or GED", "BA History", true],
])("%s, given %s: %s", (requirement, line, met) => expect(isMet(requirement, [fact(line, "education")])).toBe(met));

it("works years out from the dates of the positions that fit", () => {
  const requirement = "5+ years as a welder";
  expect(isMet(requirement, [held("Welder", "2021-06", "present")])).toBe(true);
  expect(isMet(requirement, [held("Welder", "2023-06", "present"), held("Cashier", "2010", "2023")])).toBe(false);
  expect(isMet(requirement, [held("Welder", "2023-06", "present"), held("Lead Welder", "2023-01", "2026-01")])).toBe(
    false,
  );
  expect(isMet(requirement, [held("Welder", null, null)])).toBe(false);
});

it("needs both a degree and years, or either, as the line says", () => {
  const facts = [held("Welder", "2015", "present")];
  expect(isMet("A bachelor's degree and 3 years as a welder", facts)).toBe(false);
  expect(isMet("A bachelor's degree or 3 years as a welder", facts)).toBe(true);
});

it("takes the user's word in a note", () => {
  expect(isMet("5+ years as a welder", [fact("I have 5+ years as a welder", "note")])).toBe(true);
});

it.each(["Keen to learn", "Flexible", "5+ years of C++ (any version)", "A degree; OR Ten years as a welder"])(
  "meets %s with a note in the same words",
  (requirement) => expect(isMet(requirement, [fact(`${requirement}.`, "note")])).toBe(true),
);

it("does not take a note's denial for a yes", () => {
  expect(isMet("Forklift licence", [fact("I don't have a forklift licence", "note")])).toBe(false);
});

it.each(CASES)("in the %s case, meets some requirements and none that the resume lacks", (name) => {
  const { neverClaim }: { neverClaim: string[] } = JSON.parse(readCase(name, "expected.json"));
  const facts = listFacts(parseResume(readCase(name, "resume.txt")));
  const met = matchRequirements(parseJob(readCase(name, "job.txt")), facts, TODAY).filter(
    ({ factIds }) => factIds.length,
  );
  expect(met.length).toBeGreaterThan(0);
  const lacking = met.filter(
    ({ requirement }) =>
      !/ or /.test(requirement) && neverClaim.some((claim) => requirement.toLowerCase().includes(claim.toLowerCase())),
  );
  expect(lacking).toEqual([]);
});
