import { NUDGE_IDS } from "@sincerely/core";
import { applyPatches, countWords } from "@sincerely/prose";
import { describe, expect, it } from "vitest";
import { compose } from "../compose";
import { briefFor, CASES } from "../testing/briefs";
import { patch, proposeChange } from "./patch";

const brief = briefFor({
  resume: `Ana Silva\n\nEXPERIENCE\nBaker, Millbrook Bakery, 2018 - 2022\n- Cut flour waste by 12% with a new weighing routine\n- Trained four apprentices in lamination`,
  post: "Head Baker\nOrchard Loaf is hiring a Head Baker.",
});

function ask(snippet, quote, rule, suggestions = [], rest = {}) {
  const start = snippet.indexOf(quote);
  const problem = {
    category: "fact",
    severity: "error",
    rule,
    start,
    end: start + quote.length,
    quote,
    message: "",
    suggestions,
  };
  return patch(brief, {
    scope: "sentence",
    snippet,
    before: "",
    after: "",
    problems: [problem],
    failures: [],
    ...rest,
  });
}

const changed = (text, change, from = brief) =>
  applyPatches(
    text,
    proposeChange(text, change, from).map((one) => ({ ...one, replacement: one.suggestions[0] })),
  );

describe("patch", () => {
  it.each([
    ["I made an 80% cut in flour waste.", "80%", "changed-figure", ["12%"], "I made a 12% cut in flour waste."],
    ["I baked at The Old Mill.", "Old Mill", "unknown-employer", ["Millbrook Bakery"], "I baked at Millbrook Bakery."],
    ["I work in Excel, Sage and Xero.", "Sage", "unknown-name", [], "I work in Excel and Xero."],
    ["I trained four apprentices, and I hold an MBA.", "MBA", "unknown-credential", [], "I trained four apprentices."],
  ])("mends %s", (snippet, quote, rule, suggestions, text) => {
    expect(ask(snippet, quote, rule, suggestions)).toEqual({ action: "replace", text });
  });

  it("restates the fact when the first attempt failed", () => {
    const failures = [{ replacement: "I cut flour waste by 12%.", why: "" }];
    expect(ask("I cut flour waste by 40%.", "40%", "changed-figure", ["12%"], { failures })).toEqual({
      action: "replace",
      text: "At Millbrook Bakery, I cut flour waste by 12% with a new weighing routine.",
    });
  });

  it("deletes what nothing supports", () => {
    expect(ask("I won 3 medals.", "3", "new-figure")).toEqual({ action: "delete" });
  });

  it("gives the next sentence the place that a deleted one held", () => {
    const paragraph = "At Millbrook Bakery, I won 3 medals. There, I also trained four apprentices.";
    expect(ask(paragraph, "3", "new-figure", [], { scope: "paragraph" })).toEqual({
      action: "replace",
      text: "At Millbrook Bakery, I trained four apprentices.",
    });
  });

  it("declines a placeholder that only the user can fill", () => {
    const problems = [
      {
        category: "form",
        severity: "error",
        rule: "placeholder",
        start: 12,
        end: 18,
        quote: "[date]",
        message: "",
        suggestions: [],
      },
    ];
    expect(ask("I can start [date].", "", "", [], { problems })).toEqual({ action: "decline" });
  });
});

describe("proposeChange", () => {
  it("changes the greeting and sign-off with the tone", () => {
    const letter = "Dear Sam Reed,\n\nI am sure that I have not said it all.\n\nSincerely,\nAna";
    expect(changed(letter, { type: "restyle", nudge: "less-formal" })).toBe(
      "Hello Sam,\n\nI'm sure that I haven't said it all.\n\nBest regards,\nAna",
    );
  });

  it.each([
    ["Best,", "more-warm", "Best wishes,"],
    ["Warm regards,", "less-formal", "Best wishes,"],
    ["Take care,", "more-warm", "Take care,"],
  ])("takes %s only the way of %s", (signOff, nudge, next) => {
    expect(changed(`I bake daily.\n\n${signOff}\nAna`, { type: "restyle", nudge })).toContain(`\n${next}\n`);
  });

  it("joins two deeds of one job, and nothing to the thanks", () => {
    const close = "I would welcome an interview. I appreciate your time.";
    const text = `I cut flour waste by 12%. I also trained four apprentices. ${close}`;
    expect(changed(text, { type: "restyle", nudge: "less-concise" })).toBe(
      `I cut flour waste by 12%, and I also trained four apprentices. ${close}`,
    );
  });

  it("drops what goes on from a dropped sentence", () => {
    const text = "I taught lamination to the team. That saved time. I bake daily.";
    expect(changed(text, { type: "drop", topic: "lamination" }).trim()).toBe("I bake daily.");
  });

  it.each([
    ["model", "I built a model. It was slow work. I bake daily.", "I bake daily."],
    ["Excel", "I built an Excel model. The model taught me a lot. I bake daily.", "I bake daily."],
    ["Python", "I do not know Python. But I want to learn it. I bake daily.", "I bake daily."],
    ["Python", "I do not know Python. However, I bake daily.", "I bake daily."],
    ["Python", "I do not know Python. So far, I bake daily.", "So far, I bake daily."],
    ["Excel and Spanish", "I use Excel. I bake daily. I speak Spanish.", "I bake daily."],
    ["bread", "I made bread at Millbrook Bakery. I loved my time there.", "I loved my time at Millbrook Bakery."],
    [
      "waste",
      "At Millbrook Bakery, I cut flour waste. I also trained four apprentices.",
      "At Millbrook Bakery, I trained four apprentices.",
    ],
  ])("leaves nothing dangling when %s goes from %j", (topic, text, rest) => {
    expect(changed(text, { type: "drop", topic }).trim()).toBe(rest);
  });

  it.each([
    ["more-formal", "I've got a van and I'd love to chat!", "I have a van and I would be pleased to speak with you."],
    ["less-formal", "However, bread comes first.", "But bread comes first."],
  ])("is %s with %j", (nudge, text, restyled) => {
    expect(changed(text, { type: "restyle", nudge })).toBe(restyled);
  });

  it.each(CASES)("fits $name's letter, and keeps its frame and its role", ({ brief: from }) => {
    const { text } = compose(from);
    const max = Math.floor(countWords(text) * 0.7);
    const fitted = changed(text, { type: "fit", limit: { max, unit: "words" } }, from);
    expect(countWords(fitted)).toBeLessThanOrEqual(max);
    for (const kept of [text.split("\n")[0], text.split("\n\n").at(-1), from.job.role]) expect(fitted).toContain(kept);
  });

  it.each(NUDGE_IDS)("deletes no sentence for %s", (nudge) => {
    const proposed = CASES.flatMap(({ brief: from }) =>
      proposeChange(compose(from).text, { type: "restyle", nudge }, from),
    );
    expect(proposed.filter(({ suggestions }) => !/[.!?,:]$/.test(suggestions[0] ?? ""))).toEqual([]);
  });
});
