import { NEUTRAL_STYLE } from "@sincerely/prose";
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
    sampleCount: 4,
    confidence: 0.9,
    ...change,
  };
  return renderToStaticMarkup(<WritingStyleCard style={style} onClose={() => {}} />);
}

describe("WritingStyleCard", () => {
  it("shows the descriptors as bars and chips, in plain words", () => {
    const card = render();
    expect(card.match(/<meter/g)).toHaveLength(3);
    expect(card).toContain('value="80"');
    expect(card).toContain("Short sentences");
    expect(card).not.toContain("avgSentenceLen");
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

  it("shows no user text, even if a result carried some", () => {
    expect(render({ text: "Dear zorblequist" })).not.toContain("zorblequist");
  });
});
