import { expect, it } from "vitest";
import { onlyProofreads, placeFindings } from "./place-findings";

const BLOCK = "At Nimbrel I help with 12 audits, and the audits was not late. Last year I go to the depot.";
const place = (quote, fix) => placeFindings(BLOCK, [{ quote, fix, why: "Because." }]);

it.each([
  ["audits was", "audits were"],
  ["I go", "I went"],
  ["help", "helped"],
])("places %j by its quote", (quote, fix) => {
  expect(place(quote, fix)).toMatchObject([
    { category: "language", start: BLOCK.indexOf(quote), quote, suggestions: [fix] },
  ]);
});

it.each([
  ["is not in the block", "audit is", "audits are"],
  ["stands twice", "audits", "audit"],
  ["is part of a word", "epot", "epots"],
  ["changes a figure", "12 audits", "21 audits"],
  ["changes a name", "At Nimbrel", "At Nimbral"],
  ["inflates a role", "help with", "lead"],
  ["drops a negation", "was not late", "were late"],
  ["adds a claim", "the depot", "the largest depot"],
])("drops a finding that %s", (_why, quote, fix) => expect(place(quote, fix)).toEqual([]));

it.each([
  ["Thank you for you're time, its apreciated", "Thank you for your time. It's appreciated.", true],
  ["I worked at Harowgate.", "I worked at Harrowgate.", false],
  ["Luis sent me. I bake.", "I bake.", false],
])("takes %j to %j for proofreading: %s", (quote, replacement, expected) => {
  expect(onlyProofreads({ quote, replacement })).toBe(expected);
});
