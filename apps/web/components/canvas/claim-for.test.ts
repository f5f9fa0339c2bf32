import { expect, it } from "vitest";
import { claimFor } from "./claim-for";

it.each([
  ["Experience with Zendesk", "I have experience with Zendesk."],
  ["5+ years in support.", "I have 5+ years in support."],
  ["Comfortable with data", "I am comfortable with data."],
  ["You must have a forklift licence", "I have a forklift licence."],
  ["You are fluent in Welsh", "I am fluent in Welsh."],
  ["Ability to lift 20 kg", "I have the ability to lift 20 kg."],
  ["Python and SQL", "I have Python and SQL."],
])("turns %j into a claim", (requirement, claim) => {
  expect(claimFor(requirement)).toBe(claim);
});
