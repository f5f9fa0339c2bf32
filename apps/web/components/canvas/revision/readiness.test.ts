import { expect, it } from "vitest";
import { readinessOf } from "./readiness";

const stored = { text: "Hello.", status: [], check: { problems: [], notices: [] } };
const clean = {
  stored,
  content: { text: "Hello." },
  status: { name: "saved" },
  proofreading: "verified",
  meaning: "read",
};

it("calls a saved, checked and clean text ready", () => {
  expect(readinessOf(clean).label).toBe("Ready");
});

it.each([
  ["2 things to check", { stored: { ...stored, check: { problems: [{}, {}], notices: [] } } }],
  ["1 thing to check", { stored: { ...stored, status: [{ id: "length", state: "open" }] } }],
  [
    "1 thing to check",
    { stored: { ...stored, status: [{ id: "facts", state: "open" }], check: { problems: [{}], notices: [] } } },
  ],
  ["Only partly checked", { stored: { ...stored, check: { problems: [], notices: ["It is not in English."] } } }],
  ["Checking your edits…", { content: { text: "Hello!" }, status: { name: "saving" } }],
  ["Proofreading…", { proofreading: "checking" }],
  ["Only partly checked", { proofreading: "failed" }],
  ["Reading for meaning…", { meaning: "reading" }],
  ["Only partly checked", { meaning: "failed" }],
  ["Not checked yet", { status: { name: "conflict" } }],
  ["Nothing to check yet", { stored: { ...stored, text: "" }, content: { text: "" } }],
])("says “%s” instead", (label, change) => {
  expect(readinessOf({ ...clean, ...change }).label).toBe(label);
});
