import { listFacts } from "@sincerely/core";
import { parseResume } from "@sincerely/documents";
import { expect, it } from "vitest";
import { checkDraft } from "./check-draft";
import { contextWith } from "./testing/context";

const BINS = "Started weighing the bins on my section, later taken up by the whole kitchen";
const resume = parseResume(`Ada Brennock

Experience

Chef de Partie, Norvale Hotel (Mar 2021 - Present)
- ${BINS}

Inventory Clerk, Quenby Paper (Jan 2017 - Feb 2021)
- Wrote a returns handbook for new hires

Skills
Sage 50, ADP Run, 1099s, 10-key`);
const rulesFor = (text: string) =>
  checkDraft(text, { ...contextWith(), facts: listFacts(resume) })
    .problems.filter(({ category }) => category === "fact")
    .map(({ rule }) => rule);

it("does not question a line of the resume, unless it stands under another employer", () => {
  expect(rulesFor(`Here is an example from my time at Norvale Hotel:\n- ${BINS}`)).toEqual([]);
  expect(rulesFor(`Here is an example from my time at Quenby Paper:\n- ${BINS}`)).toEqual(["moved-achievement"]);
});

it("takes a figure in a skill's name for part of the name, and nowhere else", () => {
  expect(rulesFor("My skills include Sage 50, ADP Run, 1099s and 10-key; I think some of this carries over.")).toEqual(
    [],
  );
  expect(rulesFor("I trained 10 new hires.")).not.toEqual([]);
});
