import type { DraftKind } from "@sincerely/core";
import { expect, it } from "vitest";
import { EMPTY_CANVAS, JOB_TAB, NEW_TAB, showProgress, showTab } from "@/hooks/use-canvas-sync";
import { draftTabs } from "./draft-tabs";

const drafts = [
  { id: "letter", kind: "cover-letter", question: "" },
  { id: "first", kind: "answer", question: "Why us?" },
  { id: "second", kind: "answer", question: "When can you start?" },
] as const;
const writing = (kind: DraftKind) =>
  showProgress(showTab(EMPTY_CANVAS, JOB_TAB), { kind, writer: "built-in", text: "Dear" });

it("tells answers apart by their questions", () => {
  const { tabs, active } = draftTabs(drafts, showTab(EMPTY_CANVAS, "second"));
  expect(tabs.map(({ label }) => label)).toEqual(["Cover letter", "Why us?", "When can you start?"]);
  expect(active).toBe("second");
});

it("keeps a place for the first letter", () => {
  expect(draftTabs([], EMPTY_CANVAS)).toMatchObject({
    tabs: [{ label: "Cover letter", draft: null }],
    active: NEW_TAB,
  });
});

it("writes another version in the draft's own tab", () => {
  const { tabs, active } = draftTabs(drafts, writing("cover-letter"));
  expect(tabs.map((tab) => tab.writing?.text)).toEqual(["Dear", undefined, undefined]);
  expect(active).toBe("letter");
});

it("writes an answer without covering another one", () => {
  const { tabs, active } = draftTabs(drafts, writing("answer"));
  expect(tabs.filter((tab) => tab.writing)).toMatchObject([{ id: NEW_TAB, label: "Answer" }]);
  expect(active).toBe(NEW_TAB);
});
