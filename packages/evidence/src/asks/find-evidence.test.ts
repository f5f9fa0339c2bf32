import { factKey, listFacts } from "@sincerely/core";
import { expect, it, vi } from "vitest";
import { findEvidence, matchRequirements } from "./find-evidence";
import { isRanked, rankFacts } from "./rank-facts";

const ERP = "Experience with an ERP system";
const SCANNERS = "Able to repair barcode scanners";
const job = { requirements: [ERP, SCANNERS, "Excel"], duties: [], text: "" };
const resume = { summary: [], education: [], sections: [], unplaced: [], skills: ["SAP", "Excel"] };
const position = { title: "Stock Clerk", employer: "Quenby Paper", location: null, start: "2020", end: "present" };
const factsWith = (notes = []) =>
  listFacts({ ...resume, positions: [{ ...position, achievements: ["Brought in barcode scanners"] }] }, notes);
const facts = factsWith();
const keyOf = (text) => factKey(facts.find((fact) => fact.text === text));
const match = (known) => matchRequirements(job, facts, new Date("2026-12-25"), known);

it("shows by words only the very thing, and asks about what is near", () => {
  expect(match()).toEqual([
    { requirement: ERP, level: "missing", factIds: [], perhapsIds: [] },
    { requirement: SCANNERS, level: "perhaps", factIds: [], perhapsIds: ["achievement-1-1"] },
    { requirement: "Excel", level: "shown", factIds: ["skill-2"], perhapsIds: [] },
  ]);
});

it("puts the user's word above its own, for the Job tab and the plan alike", () => {
  const rulings = [{ ask: "Excel", fact: keyOf("Excel"), shows: false }];
  const answers = { plan: { rulings, pinned: [{ ask: ERP, fact: keyOf("SAP") }] } };
  expect(match({ answers }).map(({ level }) => level)).toEqual(["shown", "perhaps", "missing"]);
  const [best] = findEvidence(job.requirements, facts, { facts, today: "2026-12-25", answers });
  expect(best).toMatchObject({ ask: ERP, fact: { text: "SAP" } });
});

it("reads only the new fact when one is added", async () => {
  const state = new Float32Array(4);
  const readPair = vi.fn(async (_, words) => ({ logits: [0, 1, 0], whole: state, words: words.map(() => state) }));
  const models = { meaningOf: async () => [1], readPair };
  const first = { job, facts, today: "2026-12-25" };
  const verdicts = await rankFacts(first, models);
  expect(isRanked({ ...first, verdicts })).toBe(true);

  readPair.mockClear();
  const later = { ...first, verdicts, facts: factsWith([{ id: "1", text: "I mend printers." }]) };
  expect(isRanked(later)).toBe(false);
  await rankFacts(later, models);
  expect(readPair.mock.calls.map(([premise]) => premise)).toEqual(
    job.requirements.map(() => "My resume: I mend printers."),
  );
});
