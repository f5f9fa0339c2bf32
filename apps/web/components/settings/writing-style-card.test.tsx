import { DESCRIPTORS, effectiveStyle, NEUTRAL_STYLE, NO_HABITS, NUDGES } from "@sincerely/core";
import { renderToStaticMarkup } from "react-dom/server";
import { SWRConfig } from "swr";
import { expect, test } from "vitest";
import { WritingStyleCard } from "./writing-style-card";

function render({ learned = null, overrides = {}, sampleCount = 0, confidence = 0, ...rest }) {
  const unknown = learned ? [] : DESCRIPTORS;
  const descriptors = effectiveStyle(learned, overrides);
  const view = {
    descriptors,
    learned,
    overrides,
    unknown,
    habits: NO_HABITS,
    learning: true,
    sampleCount,
    confidence,
    ...rest,
  };
  return renderToStaticMarkup(
    <SWRConfig value={{ fallback: { "/api/user/writing-style": view } }}>
      <WritingStyleCard />
    </SWRConfig>,
  );
}

const row = (html, name) => html.split("<fieldset").find((part) => part.includes(`aria-label="${name}"`));
const learned = { ...NEUTRAL_STYLE, formality: 1, warmth: 0, avgSentenceLen: "long" };

test("offers every nudge before anything is learned, and shows no default as the user's", () => {
  const html = render({});
  for (const { label } of Object.values(NUDGES)) expect(html).toContain(`>${label}</button>`);
  expect(html.match(/not learned yet/g)).toHaveLength(7);
  expect(html).not.toContain("Reset style");
});

test("shows what was learned in plain words, to the ends of each scale", () => {
  const html = render({ learned, sampleCount: 3, confidence: 0.9 });
  expect(row(html, "Formality")).toContain("Very formal");
  expect(row(html, "Warmth")).toContain("Very reserved");
  expect(row(html, "Sentence length")).toContain("Long sentences");
  expect(html).toContain("Learned from 3 pieces of writing.");
  expect(html).not.toMatch(/avgSentenceLen|Still learning|set by you/);
});

test("says so while it is still learning", () => {
  expect(render({ learned, sampleCount: 1, confidence: 0.1 })).toContain("Still learning");
});

test("an override wins, is marked, and can be cleared", () => {
  const html = render({ learned, overrides: { avgSentenceLen: "short" }, sampleCount: 1 });
  expect(row(html, "Sentence length")).toMatch(/Short sentences.*set by you.*Clear Sentence length/);
  expect(html.match(/set by you/g)).toHaveLength(1);
});

test("a value that no writing has shown is not passed off as learned", () => {
  expect(row(render({ learned, unknown: ["usesMetrics"] }), "Figures")).toContain("not learned yet");
});

test("lists habits in plain words", () => {
  expect(render({ learned, habits: { ...NO_HABITS, dashes: 0 } })).toContain("No dashes");
  expect(render({ learned })).toContain("None yet");
});

test("has no field for raw text", () => {
  expect(render({ learned })).not.toMatch(/<(textarea|input)|contenteditable/i);
});
