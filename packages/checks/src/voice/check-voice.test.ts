import { type Habits, NEUTRAL_STYLE, NO_HABITS } from "@sincerely/core";
import { measureStyle } from "@sincerely/prose";
import { CASUAL_SAMPLE, FORMAL_SAMPLE } from "@sincerely/prose/testing";
import { describe, expect, test } from "vitest";
import { checkDraft } from "../check-draft";
import type { CheckContext } from "../findings/finding";
import { contextWith } from "../testing/context";

const check = (text: string, voice: Partial<CheckContext> = {}) => checkDraft(text, { ...contextWith(), ...voice });
const problems = (text: string, voice?: Partial<CheckContext>) =>
  check(text, voice).problems.filter(({ category }) => category === "voice");
const rules = (text: string, voice?: Partial<CheckContext>) => problems(text, voice).map(({ rule }) => rule);
const fixed = (text: string, voice?: Partial<CheckContext>) =>
  problems(text, voice).reduceRight(
    (result, { start, end, quote, suggestions }) =>
      result.slice(0, start) + (suggestions[0] ?? quote) + result.slice(end),
    text,
  );
const withHabits = (habits: Partial<Habits>) => ({ style: NEUTRAL_STYLE, habits: { ...NO_HABITS, ...habits } });
const voiceOf = (sample: string) => ({ style: measureStyle(sample).summary, habits: measureStyle(sample).habits });

describe("stock phrasing", () => {
  test.each([
    ["I am thrilled to apply for this role.", "I would like to apply for this role."],
    ["I’m so thrilled to hear from you.", "I’m glad to hear from you."],
    ["That is a testament to the team.", "That is evidence of the team."],
    ["Leveraging my training, I delved into the data.", "Using my training, I looked into the data."],
    ["It was an unwavering effort and an impactful one.", "It was a steady effort and an effective one."],
    ["Please don't hesitate to contact me.", "Please contact me."],
    ["Your aims resonate deeply with me.", "Your aims matter to me."],
  ])("%s is made plain", (text, plain) => {
    expect(fixed(text)).toBe(plain);
    expect(rules(plain)).toEqual([]);
  });

  test("a construction with no safe replacement is only marked", () => {
    expect(problems("It is not just a job but a calling.")).toMatchObject([
      { rule: "stock-phrase", severity: "warning", quote: "not just a job but", suggestions: [] },
    ]);
  });

  test.each([
    "I would like to apply for this role.",
    "I do not hesitate to reach out when stuck.",
    "I know the leveraged loan market.",
    "I have read about Pivotal Labs.",
    "I admire people who foster children.",
  ])("%s is left alone", (text) => expect(rules(text)).toEqual([]));

  test("the user's own words are left alone", () => {
    const facts = contextWith().facts.map((fact) => ({ ...fact, text: "Ran pivotal trials" }));
    expect(rules("I ran pivotal trials.", { facts })).toEqual([]);
    expect(rules("I ran pivotal trials.")).toEqual(["stock-phrase"]);
  });
});

describe("words that the user never uses", () => {
  test("are found whole, in any case and with endings", () => {
    const found = problems("Passionate, I managed C++ with compassion.", {
      neverUse: ["passionate", "manage", "c++", "passion", " "],
    });
    expect(found.map(({ quote }) => quote)).toEqual(["Passionate", "managed", "C++"]);
  });

  test("take a plain replacement, and are never suggested", () => {
    expect(fixed("I utilize it.", { neverUse: ["utilize"] })).toBe("I use it.");
    expect(fixed("I utilize it.", { neverUse: ["use"] })).toBe("I utilize it.");
  });
});

describe("habits", () => {
  test.each([
    [{ contractions: 0 }, "I'm sure I'd like it. Don't you agree?", "I am sure I would like it. Don't you agree?"],
    [
      { contractions: 1 },
      "I am glad of where I am today. I do not mind.",
      "I'm glad of where I am today. I don't mind.",
    ],
    [{ dashes: 0 }, "I like it — it suits me.", "I like it. It suits me."],
    [{ dashes: 0 }, "The work—all of it—suits me.", "The work (all of it) suits me."],
    [{ dashes: 0 }, "I want one thing — good work.", "I want one thing: good work."],
    [{ dashes: 0 }, "I am free 3 – 5 May.", "I am free 3 – 5 May."],
    [{ semicolons: 0 }, "I like it; it suits me.", "I like it. It suits me."],
    [{ exclamations: 0 }, "Thank you for reading!", "Thank you for reading."],
    [{ exclamations: 1, dashes: 1 }, "I like it — a lot!", "I like it — a lot!"],
  ])("%j: %s", (habits, text, expected) => expect(fixed(text, withHabits(habits))).toBe(expected));

  test("a sentence is long only against the user's own", () => {
    const text = `I hope ${"that we can meet and talk and ".repeat(5)}agree.`;
    expect(rules(text, withHabits({ sentenceWords: 12 }))).toContain("long-sentence");
    expect(rules(text, withHabits({ sentenceWords: 25 }))).not.toContain("long-sentence");
  });

  test("register is held against the fingerprint", () => {
    const chat = "yeah so i guess it's gonna be fun, who knows lol";
    expect(rules(chat, voiceOf(FORMAL_SAMPLE))).toContain("too-casual");
    expect(rules(chat, voiceOf(CASUAL_SAMPLE))).toEqual([]);
    expect(fixed("Call at your earliest convenience.", voiceOf(CASUAL_SAMPLE))).toBe("Call when you can.");
  });
});

describe("nearness", () => {
  test("needs a fingerprint and a draft", () => {
    expect(check(CASUAL_SAMPLE).voice).toBeNull();
    expect(check("", voiceOf(CASUAL_SAMPLE)).voice).toBeNull();
  });

  test.each([CASUAL_SAMPLE, FORMAL_SAMPLE])("a text is in its own voice", (sample) => {
    expect(check(sample, voiceOf(sample)).voice).toEqual({ nearness: 1, reasons: [] });
    expect(rules(sample, voiceOf(sample))).toEqual([]);
  });

  test("another voice is far, and says why", () => {
    const { voice } = check(FORMAL_SAMPLE, voiceOf(CASUAL_SAMPLE));
    expect(voice?.nearness).toBeLessThan(0.3);
    expect(voice?.reasons).toEqual(
      expect.arrayContaining(["More formal than you write", "Longer sentences than yours"]),
    );
  });
});
