import { NEUTRAL_STYLE } from "@sincerely/core";
import { describe, expect, it } from "vitest";
import {
  changeWritingStyle,
  clearWritingStyle,
  EMPTY_CANVAS,
  handleToolResult,
  showProgress,
  showsOnCanvas,
  showTab,
} from "./use-canvas-sync";

const learned = {
  kind: "updateWritingStyle",
  ok: true,
  counted: true,
  descriptors: NEUTRAL_STYLE,
  learned: NEUTRAL_STYLE,
  overrides: {},
  sampleCount: 1,
  confidence: 0.2,
};
const progress = { kind: "outreach", writer: "built-in", text: "Hello" } as const;
const writing = showProgress(EMPTY_CANVAS, progress);

describe("handleToolResult", () => {
  it("sets the writing style, until it is cleared", () => {
    const state = handleToolResult(writing, "updateWritingStyle", learned);
    expect(state).toEqual({ ...writing, writingStyle: learned });
    expect(clearWritingStyle(state)).toEqual(writing);
  });

  it("offers a draft's wording anew at each approval, and until that is undone", () => {
    const approval = { ...learned, draftId: "letter" };
    const first = handleToolResult(EMPTY_CANVAS, "updateWritingStyle", approval);
    expect(first.keeping).toMatchObject({ draftId: "letter" });
    expect(handleToolResult(first, "updateWritingStyle", approval).keeping).not.toEqual(first.keeping);
    expect(clearWritingStyle(first).keeping).toBe(first.keeping);
    expect(changeWritingStyle(first, { ...approval, pastedWords: 0 }).keeping).toBe(first.keeping);
    expect(changeWritingStyle(first, { ...approval, undone: true }).keeping).toBeNull();
  });

  it.each([{ ok: false, error: "not authenticated" }, null, "text"])("shows no style for the result %j", (result) => {
    expect(handleToolResult(writing, "updateWritingStyle", result)).toBe(writing);
  });

  it("changes nothing for an unknown tool", () => {
    expect(handleToolResult(writing, "somethingElse", learned)).toBe(writing);
  });

  it("brings a finished draft to the front", () => {
    const state = handleToolResult(writing, "generateMessage", { ok: true, draftId: "second-answer" });
    expect(state).toMatchObject({ activeId: "second-answer", writing: null });
  });

  it("leaves the canvas alone when a question comes instead of a draft", () => {
    const state = showTab(EMPTY_CANVAS, "letter");
    const asking = { ok: true, asks: { topic: "who" } };
    expect(handleToolResult(state, "generateMessage", asking)).toEqual(state);
    expect(showsOnCanvas("generateMessage", asking)).toBe(false);
  });

  it("shows the letter when an answer changed it, and only then", () => {
    const onJob = showTab(EMPTY_CANVAS, "job");
    const answered = (letter: string) => ({ ok: true, topic: "story", letter, draftId: "letter" });
    expect(handleToolResult(onJob, "saveAnswer", answered("proposed"))).toMatchObject({
      activeId: "letter",
      showingJob: false,
    });
    expect(showsOnCanvas("saveAnswer", answered("proposed"))).toBe(true);
    expect(handleToolResult(onJob, "saveAnswer", answered("unchanged"))).toEqual(onJob);
    expect(showsOnCanvas("saveAnswer", answered("unchanged"))).toBe(false);
  });

  it("drops the half-written text of a draft that failed", () => {
    expect(handleToolResult(writing, "generateOutreach", { ok: false, error: "No resume." }).writing).toBeNull();
  });

  it("starts afresh for a new job", () => {
    expect(handleToolResult(writing, "saveJob", { ok: true, applicationId: "a" })).toEqual(EMPTY_CANVAS);
  });
});

describe("showProgress", () => {
  it("opens the draft's tab once, and then lets the user look elsewhere", () => {
    expect(writing.watching).toBe(true);
    const state = showProgress(showTab(writing, "letter"), { ...progress, text: "Hello there" });
    expect(state).toMatchObject({ activeId: "letter", watching: false, writing: { text: "Hello there" } });
  });
});
