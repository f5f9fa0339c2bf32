import { NEUTRAL_STYLE } from "@sincerely/core";
import { measureHabits } from "@sincerely/prose";
import { renderToStaticMarkup } from "react-dom/server";
import { describe, expect, it } from "vitest";
import type { LearnedStyle } from "@/hooks/use-canvas-sync";
import { WritingStyleCard } from "./writing-style-card";

const descriptors = { ...NEUTRAL_STYLE, formality: 0.8, avgSentenceLen: "short" } as const;

function render(change: Partial<LearnedStyle> & { text?: string } = {}) {
  const style: LearnedStyle = {
    kind: "updateWritingStyle",
    ok: true,
    counted: true,
    descriptors,
    learned: descriptors,
    overrides: {},
    unknown: [],
    sampleCount: 4,
    confidence: 0.9,
    habits: measureHabits(""),
    learning: true,
    moved: [],
    canUndo: false,
    pastedWords: 0,
    draftId: "draft",
    ...change,
  };
  return renderToStaticMarkup(<WritingStyleCard style={style} onChange={() => {}} onClose={() => {}} />);
}

describe("WritingStyleCard", () => {
  it("shows the descriptors as bars and chips, in plain words", () => {
    const card = render();
    expect(card.match(/<meter/g)).toHaveLength(3);
    expect(card).toContain('value="80"');
    expect(card).toContain("Short sentences");
    expect(card).not.toContain("avgSentenceLen");
  });

  it("leaves out what nothing has shown", () => {
    expect(render()).toContain("Uses numbers");
    expect(render({ unknown: ["usesMetrics"] })).not.toContain("Uses numbers");
  });

  it("says that it is still learning only while confidence is low", () => {
    expect(render({ confidence: 0.1 })).toContain("Still learning");
    expect(render()).not.toContain("Still learning");
  });

  it("does not claim to have learned from a draft that was not counted", () => {
    const card = render({ counted: false, descriptors: null, learned: null });
    expect(card).toContain("Nothing new to learn");
    expect(card).not.toContain("<meter");
  });

  it("says what moved, and offers Undo only when there is something to take back", () => {
    const card = render({ moved: ["Shorter sentences", "No dashes"], canUndo: true });
    expect(card).toContain("Shorter sentences, no dashes");
    expect(card).toContain("Undo");
    expect(render()).toContain("this approval");
    expect(render({ undone: true })).not.toContain("this approval");
    expect(render({ draftId: undefined })).not.toContain("Undo");
  });

  it("asks about pasted text, unless learning is off", () => {
    expect(render({ pastedWords: 42 })).toContain("You pasted 42 words");
    const off = render({ pastedWords: 42, learning: false, counted: false });
    expect(off).toContain("Learning is switched off");
    expect(off).not.toContain("You pasted");
  });

  it("shows no user text, even if a result carried some", () => {
    expect(render({ text: "Dear zorblequist" })).not.toContain("zorblequist");
  });
});
