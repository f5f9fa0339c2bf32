import { forEachDiagnostic } from "@codemirror/lint";
import { EditorState } from "@codemirror/state";
import type { Problem } from "@sincerely/prose";
import { expect, it } from "vitest";
import { markProblems } from "./problem-marks";

const problem: Problem = {
  category: "fact",
  rule: "figure",
  severity: "error",
  start: 6,
  end: 8,
  quote: "40",
  message: "Your resume says 14.",
  suggestions: [],
};

function underlined(doc: string) {
  const before = EditorState.create({ doc });
  const { state } = before.update(markProblems(before, { text: "I led 40 people.", problems: [problem] }));
  const found: string[] = [];
  forEachDiagnostic(state, ({ message }, from, to) => found.push(`${state.sliceDoc(from, to)}: ${message}`));
  return found;
}

it("underlines a problem in the text that was checked", () => {
  expect(underlined("I led 40 people.")).toEqual(["40: Your resume says 14."]);
});

it("underlines nothing once the text has changed", () => {
  expect(underlined("Once I led 40 people.")).toEqual([]);
});
