import { forEachDiagnostic } from "@codemirror/lint";
import { EditorState } from "@codemirror/state";
import type { Problem } from "@sincerely/core";
import { wholeTextFrom } from "@sincerely/prose";
import { expect, it } from "vitest";
import { markLanguage } from "./language-marks";
import { originsOf, trackOrigins } from "./origins";
import { applySuggestion, markCheck } from "./problem-marks";
import { sourceField } from "./source-marks";

const text = "I led 40 people. I know SQL.";
const problem: Problem = {
  category: "fact",
  rule: "figure",
  severity: "error",
  start: 6,
  end: 8,
  quote: "40",
  message: "Your resume says 14.",
  suggestions: ["14"],
};

const open = (doc = text) =>
  EditorState.create({ doc, extensions: [sourceField, trackOrigins(wholeTextFrom("writer", doc))] });
const type = (state, from, insert) => state.update({ changes: { from, insert } }).state;

function marked(state, problems = [problem]) {
  const check = { problems, sources: [{ start: 17, end: 28, factIds: [] }], notices: [] };
  return state.update(...markCheck(state, { text, check, facts: [] }, () => {})).state;
}

function underlined(state) {
  const found: string[][] = [];
  forEachDiagnostic(state, ({ actions = [] }, from, to) =>
    found.push([state.sliceDoc(from, to), ...actions.map(({ name }) => name)]),
  );
  return found;
}

it("offers to vouch for a fact problem only", () => {
  expect(underlined(marked(open()))).toEqual([["40", "Change to “14”", "This is true"]]);
  expect(underlined(marked(open(), [{ ...problem, category: "voice" }]))).toEqual([["40", "Change to “14”"]]);
});

it("offers to edit or remove what is only doubted", () => {
  const doubt = { ...problem, rule: "unsupported-claim", severity: "warning", suggestions: [] };
  expect(underlined(marked(open(), [doubt]))).toEqual([["40", "This is true", "Edit", "Remove the sentence"]]);
});

it("redraws only when the check says something new, so that a tooltip stays open", () => {
  const redraws = (problems) =>
    markCheck(marked(open()), { text, check: { problems, sources: [], notices: [] }, facts: [] }, () => {})[0].effects;
  expect(redraws([problem])).toBeUndefined();
  expect(redraws([{ ...problem, suggestions: ["15"] }])).toBeDefined();
});

it("draws nothing from a check of other text, and keeps the marks it had", () => {
  expect(underlined(marked(open(`Once ${text}`)))).toEqual([]);
  expect(underlined(marked(type(marked(open()), 0, "Hello. "), []))[0]?.[0]).toBe("40");
});

it("keeps the proofreader's marks and the check's apart, each in its place", () => {
  const slip = {
    ...problem,
    category: "language",
    rule: "spelling",
    start: 28,
    end: 31,
    quote: "SQL",
    suggestions: [],
  };
  const proofread = (state, issues) =>
    state.update(...markLanguage(state, { text: state.doc.toString(), issues }, () => {})).state;
  const both = proofread(type(marked(open()), 0, "Hi. "), [slip]);
  const [figure, word] = [
    ["40", "Change to “14”", "This is true"],
    ["SQL", "Ignore", "Add to dictionary"],
  ];
  expect(underlined(both)).toEqual([figure, word]);
  expect(underlined(proofread(both, []))).toEqual([figure]);
  expect(underlined(marked(both.update({ changes: { from: 0, to: 4 } }).state, []))).toEqual([word]);
});

it("moves a source with its sentence, and drops it when the sentence is edited", () => {
  expect(type(marked(open()), 0, "Hi. ").field(sourceField)).toMatchObject([{ start: 21, end: 32 }]);
  expect(type(marked(open()), 24, "no ").field(sourceField)).toEqual([]);
});

it("applies a suggestion as a patch, and only to the quoted words", () => {
  const before = open();
  const { state } = before.update(applySuggestion(before, problem, "14"));
  expect(state.doc.toString()).toBe("I led 14 people. I know SQL.");
  expect(originsOf(state)[1]).toEqual({ start: 6, end: 8, origin: "patch" });
  expect(applySuggestion(state, problem, "15")).toEqual({});
});
